import type { JSX } from "preact";
import type { BoardView, Colour, GameView, PerColour } from "../generated/api";
import { coloursIn, nameOf } from "../seats";
import { Icon } from "../widgets/Icon";
import { Drop } from "../widgets/MiniBoard";
import { t } from "../words";
import { strengthText } from "./text";

interface Props {
  game: GameView;
  /** The position on the screen, so that the counts and the turn keep time with the pieces. */
  shown: BoardView;
  /** Once the end is on the screen. */
  places: PerColour<number> | undefined;
}

function detail({ game, shown, places }: Props, colour: Colour): string {
  const [seat, place] = [game.seats[colour], places?.[colour]];
  if (place) return t("party-place", { place });
  if (shown.counts[colour] === 0) return t("party-isOut");
  if (game.skipped.includes(colour)) return t("party-hasNoMove");
  return seat?.type === "computer" ? strengthText(seat.level) : "";
}

/** Everyone in one row, in the order of play. */
export function PartyScoreboard(props: Props): JSX.Element {
  const { game, shown } = props;
  return (
    <section class="scoreboard party">
      {coloursIn(game.seats).map((colour) => {
        const count = shown.counts[colour] ?? 0;
        return (
          <div
            key={colour}
            class={`seat ${colour}`}
            aria-current={!game.result && shown.turn === colour}
            data-out={count === 0}
          >
            <b class={game.cast.names[colour] ? "name theirs" : "name"}>{nameOf(game, colour)}</b>
            <span class="token">
              <Drop side={colour} />
              {props.places?.[colour] === 1 && <Icon name="trophy" />}
            </span>
            <b key={count} class="count" role="img" aria-label={t("players-pieces", { n: count })}>
              {count}
            </b>
            <small>{detail(props, colour)}</small>
          </div>
        );
      })}
    </section>
  );
}
