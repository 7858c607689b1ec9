import type { JSX } from "preact";
import type { Tiling } from "../generated/api";
import { text } from "../text";
import { Choice } from "./fields";

export function TilingChoice(props: {
  value: Tiling;
  onChange: (tiling: Tiling) => void;
}): JSX.Element {
  return <Choice label={text.newGame.tiling} options={text.tilings} {...props} />;
}
