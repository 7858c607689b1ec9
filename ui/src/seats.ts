import type { Cast, Colour, GameView, PerColour, PerSide, ResultView, Side } from "./generated/api";
import { shortName } from "./names";
import { t } from "./words";

export const SIDES: readonly Side[] = ["red", "blue"];
/** In the order of play. */
export const COLOURS: readonly Colour[] = [...SIDES, "green", "yellow"];

/** Those that play. */
export function coloursIn(values: PerColour<unknown>): Colour[] {
  return COLOURS.filter((colour) => colour in values);
}

/** Whether three or four play. */
export function isParty({ board }: Pick<GameView, "board">): boolean {
  return "green" in board.counts;
}

/** These two are for a game of two. */
export function asSide(colour: Colour): Side {
  return colour === "red" ? "red" : "blue";
}

export function other(side: Colour): Side {
  return side === "red" ? "blue" : "red";
}

export function humans(game: Pick<GameView, "seats">): Colour[] {
  return COLOURS.filter((side) => game.seats[side]?.type === "human");
}

/** The side that the UI calls "you": none among several people, or only computers. */
export function you(game: Pick<GameView, "seats">): Colour | null {
  const [first, second] = humans(game);
  return first && !second ? first : null;
}

export function nameOf(game: GameView, side: Colour): string {
  const seat = game.seats[side];
  if (seat?.type === "remote") return shortName(seat.name);
  if (side === you(game)) return shortName(game.cast.names[side] ?? t("players-you"));
  return you(game) && !isParty(game) ? computerName(game.cast) : personName(game.cast, side);
}

export function computerName({ engine, character }: Cast): string {
  if (engine !== null) return shortName(engine);
  return character ? t(`cast-names-${character}`) : t("cast-computer-name");
}

/** Without a name, one of several people or computers goes by its colour. */
export function personName({ names }: Cast, side: Colour): string {
  return shortName(names[side] || t(`sides-${side}`));
}

/** Each person's wins over the rematches, once there is one. */
export function runningScore(game: GameView): PerSide<number> | null {
  if (!game.remote) {
    const { score } = game.cast;
    return humans(game).length === 2 && score.red + score.blue > 0 ? score : null;
  }
  const { won, lost, drawn } = game.remote.score;
  if (won + lost + drawn === 0) return null;
  return you(game) === "red" ? { red: won, blue: lost } : { red: lost, blue: won };
}

/** None after a draw. In a party several can share the first place. */
export function winners({ winner, places }: Pick<ResultView, "winner" | "places">): Colour[] {
  if (places) return coloursIn(places).filter((colour) => places[colour] === 1);
  return winner ? [winner] : [];
}

/** Whether someone at this device has won. */
export function wonHere(game: GameView, result: ResultView): boolean {
  return winners(result).some((colour) => humans(game).includes(colour));
}
