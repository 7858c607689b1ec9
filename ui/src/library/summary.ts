// A stored game in a few words.

import type { GameSummary, PerSide, Seat, Side } from "../generated/api";
import { computerName, other, personName, SIDES } from "../seats";
import { text } from "../text";

const words = text.library.games;

/** The side of the one person at this device. */
export function ownSide({ players }: GameSummary): Side | undefined {
  if (players.type !== "seated") return undefined;
  const { seats } = players;
  return SIDES.find((side) => seats[side].type === "human" && seats[other(side)].type !== "human");
}

function seatedOpponent(game: GameSummary, seats: PerSide<Seat>): string {
  const { cast } = game;
  const seat = seats[other(ownSide(game) ?? "red")];
  if (seat.type === "remote") return text.nearby.name(seat.name);
  if (seat.type === "computer") return `${computerName(cast)} · ${text.level(seat.level)}`;
  return cast.names.red || cast.names.blue
    ? words.versus(personName(cast, "red"), personName(cast, "blue"))
    : words.twoPlayers;
}

export function opponent(game: GameSummary): string {
  const { players } = game;
  if (players.type === "study") return words.study;
  if (game.cast.engine !== null) return text.nearby.name(game.cast.engine);
  if (players.type === "seated") return seatedOpponent(game, players.seats);
  const name = (side: Side): string => text.nearby.name(players.names[side] ?? text.sides[side]);
  return words.versus(name("red"), name("blue"));
}

export function standing(game: GameSummary): string {
  const { standing } = game;
  const own = ownSide(game);
  if (game.players.type === "study") return "";
  if (standing.type !== "won") return words.standings[standing.type];
  if (!own) return words.wonBy(personName(game.cast, standing.winner));
  return standing.winner === own ? words.won : words.lost;
}

export function timeOf({ date }: GameSummary): Date | null {
  // A day without a time is that day everywhere.
  return date ? new Date(date.includes("T") ? `${date.slice(0, 19)}Z` : `${date}T12:00:00`) : null;
}

export function date(game: GameSummary): string {
  return timeOf(game)?.toLocaleDateString(undefined, { dateStyle: "medium" }) ?? "";
}
