import "./styles/index.css";
import { render } from "preact";
import { create } from "./board/grid";
import { guardAgainstDoubleTaps } from "./double-tap";
import { keepFocusOnThePage } from "./focus";
import { watchTextSize } from "./large-text";
import { App } from "./screens/App";
import { follow, send } from "./service";
import { wakeSound } from "./sound";
import { guardSlidersAgainstSwipes } from "./swipes";
import { text } from "./text";

const root = document.documentElement;
const app = create("app", document.body);

for (const [type, input] of [
  ["keydown", "keyboard"],
  ["pointerdown", "pointer"],
] as const) {
  window.addEventListener(type, () => root.setAttribute("data-input", input), { capture: true });
}
for (const type of ["pointerdown", "pointerup", "keydown"]) {
  window.addEventListener(type, wakeSound, { capture: true });
}
guardAgainstDoubleTaps();
guardSlidersAgainstSwipes();
keepFocusOnThePage();
watchTextSize();
// A long press or a right click has no use here, and iOS ignores `touch-action` for some pinches.
for (const type of ["contextmenu", "gesturestart"]) {
  window.addEventListener(type, (event) => event.preventDefault());
}

/** Not on a phone, whose own code knows better: a page under a dialog counts as hidden. */
function followVisibility(): void {
  const tell = (): unknown => send({ type: "setInFront", front: !document.hidden });
  document.addEventListener("visibilitychange", tell);
  tell();
}

// Rendering each update at once, rather than batched, lets the board see every one of them.
follow((update) => render(<App update={update} />, app))
  .then(({ desktop }) => desktop && followVisibility())
  .catch((error: unknown) => {
    app.textContent = text.notices.failed(String(error));
  });
