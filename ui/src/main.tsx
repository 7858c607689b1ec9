import "./styles/index.css";
import { render } from "preact";
import type { Update } from "./generated/api";
import { languageFor } from "./languages";
import { preparePage } from "./page";
import { App } from "./screens/App";
import { follow } from "./service";
import { failureText } from "./storage/text";
import { currentLanguage, loadWords } from "./words";

const app = preparePage();
let latest: Update | undefined;

// Rendering each update at once, rather than batched, lets the board see every one of them.
function show(update: Update): void {
  latest = update;
  const language = languageFor(update.state.options.preferences.language ?? null);
  if (language !== currentLanguage()) {
    // Nothing is drawn before its words are there, so no other language flashes by.
    void loadWords({ language, parts: ["game"] }).then(showAgain);
  }
  if (currentLanguage()) render(<App update={update} />, app);
}

function showAgain(): void {
  if (latest) show({ ...latest, plies: [] });
}

addEventListener("languagechange", showAgain);
follow(show).catch(async (error: unknown) => {
  await loadWords({ parts: ["game"] });
  app.textContent = failureText(error);
});
