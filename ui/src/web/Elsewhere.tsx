import { type JSX, render } from "preact";
import { Button } from "../widgets/buttons";
import { web } from "./text";
import "./web.css";

const words = web.elsewhere;

function Elsewhere(): JSX.Element {
  return (
    <main class="elsewhere" role="alert">
      <h1>{words.title}</h1>
      <p>{words.reassurance}</p>
      <Button primary label={words.takeBack} onPress={() => location.reload()} />
    </main>
  );
}

/** In place of the whole game. */
export function showElsewhere(): void {
  const page = document.createElement("div");
  document.body.replaceChildren(page);
  render(<Elsewhere />, page);
}
