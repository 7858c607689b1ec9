import type { JSX } from "preact";
import type { GameView, PerColour } from "../generated/api";
import { nameOf } from "../seats";
import { Drop } from "../widgets/MiniBoard";
import { t } from "../words";
import { ranking } from "./text";

/** Everyone's place, on the end card. The scoreboard has it under their names too. */
export function Ranking(props: { game: GameView; places: PerColour<number> }): JSX.Element {
  return (
    <ul class="ranking">
      {ranking(props.places).map(({ colour, place }) => (
        <li key={colour}>
          <b>{t("party-place", { place })}</b> <Drop side={colour} />
          <span class="spoken">{nameOf(props.game, colour)}</span>
        </li>
      ))}
    </ul>
  );
}
