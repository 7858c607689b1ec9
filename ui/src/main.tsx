import "./styles/index.css";
import { render } from "preact";
import { preparePage } from "./page";
import { App } from "./screens/App";
import { follow } from "./service";
import { text } from "./text";

const app = preparePage();

// Rendering each update at once, rather than batched, lets the board see every one of them.
follow((update) => render(<App update={update} />, app)).catch((error: unknown) => {
  app.textContent = text.notices.failed(String(error));
});
