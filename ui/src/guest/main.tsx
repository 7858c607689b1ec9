import "../styles/index.css";
import "../styles/overlays.css";
import "./guest.css";
import { render } from "preact";
import { preparePage } from "../page";
import { follow } from "../service";
import { loadWords } from "../words";
import { GuestApp } from "./GuestApp";
import { Doorstep } from "./Trouble";
import { visit } from "./visit";

const app = preparePage();
// Until the script sets the theme by the options, only the background would follow the system's.
const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
document.documentElement.dataset.theme = isDark ? "dark" : "light";

const hasBoard = (): boolean => !!visit.state?.game.remote || visit.standing === "connected";
void loadWords({ parts: ["game", "sheets"] }).then(() => {
  visit.listen(() => hasBoard() || render(<Doorstep standing={visit.standing} />, app));
  follow((update) => hasBoard() && render(<GuestApp update={update} />, app));
  visit.start();
});
