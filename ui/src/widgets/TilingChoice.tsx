import type { JSX } from "preact";
import type { Tiling } from "../generated/api";
import { group, t } from "../words";
import { Choice } from "./fields";

export function TilingChoice(props: {
  value: Tiling;
  onChange: (tiling: Tiling) => void;
}): JSX.Element {
  return <Choice label={t("newGame-tiling")} options={group("tilings")} {...props} />;
}
