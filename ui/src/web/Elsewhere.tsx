import { type JSX, render } from "preact";
import { Button } from "../widgets/buttons";
import { loadWords, t } from "../words";
import "./web.css";

function Elsewhere(): JSX.Element {
  return (
    <main class="elsewhere" role="alert">
      <h1>{t("web-elsewhere-title")}</h1>
      <p>{t("web-elsewhere-reassurance")}</p>
      <Button primary label={t("web-elsewhere-takeBack")} onPress={() => location.reload()} />
    </main>
  );
}

/** In place of the whole game. */
export async function showElsewhere(): Promise<void> {
  const page = document.createElement("div");
  document.body.replaceChildren(page);
  await loadWords({ parts: ["game"] });
  render(<Elsewhere />, page);
}
