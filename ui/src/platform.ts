/** Whether this is the static site. It is known when the page is built, so the app carries none of its code. */
export const inBrowser = import.meta.env.MODE === "web";
