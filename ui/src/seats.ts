import type { Cast, GameView, PerSide, Side } from "./generated/api";
import { shortName } from "./names";
import { t } from "./words";

export const SIDES: readonly Side[] = ["red", "blue"];

export function other(side: Side): Side {
  return side === "red" ? "blue" : "red";
}

export function humans(game: GameView): Side[] {
  return SIDES.filter((side) => game.seats[side].type === "human");
}

/** The side that the UI calls "you": none between two people, or two computers. */
export function you(game: GameView): Side | null {
  const [first, second] = humans(game);
  return first && !second ? first : null;
}

export function nameOf(game: GameView, side: Side): string {
  const seat = game.seats[side];
  if (seat.type === "remote") return shortName(seat.name);
  if (side === you(game)) return shortName(game.cast.names[side] ?? t("players-you"));
  return you(game) ? computerName(game.cast) : personName(game.cast, side);
}

export function computerName({ engine, character }: Cast): string {
  if (engine !== null) return shortName(engine);
  return character ? t(`cast-names-${character}`) : t("cast-computer-name");
}

/** Without a name, one of two people or computers goes by its colour. */
export function personName({ names }: Cast, side: Side): string {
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

/** Whether someone at this device has won. */
export function wonHere(game: GameView, winner: Side | null): boolean {
  return !!winner && game.seats[winner].type === "human";
}
