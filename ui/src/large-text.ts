// A media query can't see the size of text that a phone's settings give, so the script measures it.

import { create } from "./board/grid";

const USUAL_REM = 16;
/** What the usual layouts need, in rem: upright, and with the board beside its controls. */
const UPRIGHT = { width: 18.5, height: 17.5 };
const SIDEWAYS = { query: "(min-aspect-ratio: 5 / 4) and (min-width: 34rem)", width: 31 };

/** Sets `data-cramped` while the text is too large for them. */
export function watchTextSize(): void {
  const { body, documentElement: root } = document;
  const probe = create("rem-probe", body);
  const observer = new ResizeObserver(() => {
    // Some webviews enlarge the letters alone, and leave lengths in rem as they are.
    const letters = probe.offsetHeight;
    root.style.setProperty("--letter-zoom", String(letters / probe.offsetWidth));
    const width = matchMedia(SIDEWAYS.query).matches ? SIDEWAYS.width : UPRIGHT.width;
    const fits =
      body.offsetWidth >= width * letters && body.offsetHeight >= UPRIGHT.height * letters;
    root.toggleAttribute("data-cramped", letters > USUAL_REM && !fits);
  });
  observer.observe(probe);
  observer.observe(body);
}
