// A stored game in a few words.

import type { GameSummary, PerSide, Seat, Side } from "../generated/api";
import { shortName } from "../names";
import { computerName, other, personName, SIDES } from "../seats";
import { locale, t } from "../words";

/** The side of the one person at this device. */
export function ownSide({ players }: GameSummary): Side | undefined {
  if (players.type !== "seated") return undefined;
  const { seats } = players;
  return SIDES.find((side) => seats[side].type === "human" && seats[other(side)].type !== "human");
}

function seatedOpponent(game: GameSummary, seats: PerSide<Seat>): string {
  const { cast } = game;
  const seat = seats[other(ownSide(game) ?? "red")];
  if (seat.type === "remote") return shortName(seat.name);
  if (seat.type === "computer")
    return `${computerName(cast)} · ${t("level", { level: seat.level })}`;
  return cast.names.red || cast.names.blue
    ? t("games-versus", { red: personName(cast, "red"), blue: personName(cast, "blue") })
    : t("games-twoPlayers");
}

export function opponent(game: GameSummary): string {
  const { players } = game;
  if (players.type === "study") return t("games-study");
  if (game.cast.engine !== null) return shortName(game.cast.engine);
  if (players.type === "seated") return seatedOpponent(game, players.seats);
  const name = (side: Side): string => shortName(players.names[side] ?? t(`sides-${side}`));
  return t("games-versus", { red: name("red"), blue: name("blue") });
}

export function standing(game: GameSummary): string {
  const { standing } = game;
  const own = ownSide(game);
  if (game.players.type === "study") return "";
  if (standing.type !== "won") return t(`games-standings-${standing.type}`);
  if (!own) return t("games-wonBy", { name: personName(game.cast, standing.winner) });
  return standing.winner === own ? t("games-won") : t("games-lost");
}

export function timeOf({ date }: GameSummary): Date | null {
  // A day without a time is that day everywhere.
  return date ? new Date(date.includes("T") ? `${date.slice(0, 19)}Z` : `${date}T12:00:00`) : null;
}

export function date(game: GameSummary): string {
  return timeOf(game)?.toLocaleDateString(locale(), { dateStyle: "medium" }) ?? "";
}
