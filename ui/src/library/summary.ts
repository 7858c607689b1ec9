// A stored game in a few words.

import type { GameSummary, Seat, Side } from "../generated/api";
import { other, SIDES } from "../seats";
import { text } from "../text";

const words = text.library.games;

/** The side of the one person at this device. */
export function ownSide({ players }: GameSummary): Side | undefined {
  if (players.type !== "seated") return undefined;
  const { seats } = players;
  return SIDES.find((side) => seats[side].type === "human" && seats[other(side)].type !== "human");
}

function seatName(seat: Seat): string {
  if (seat.type === "human") return words.twoPlayers;
  if (seat.type === "remote") return text.nearby.name(seat.name);
  return `${text.levelName(seat.level)} · ${text.level(seat.level)}`;
}

export function opponent(game: GameSummary): string {
  const { players } = game;
  if (players.type === "study") return words.study;
  if (game.cast.engine !== null) return text.nearby.name(game.cast.engine);
  if (players.type === "seated") return seatName(players.seats[other(ownSide(game) ?? "red")]);
  const name = (side: Side): string => text.nearby.name(players.names[side] ?? text.sides[side]);
  return words.versus(name("red"), name("blue"));
}

export function standing(game: GameSummary): string {
  const { standing } = game;
  const own = ownSide(game);
  if (game.players.type === "study") return "";
  if (standing.type !== "won") return words.standings[standing.type];
  if (!own) return words.wonBy(text.sides[standing.winner]);
  return standing.winner === own ? words.won : words.lost;
}

export function timeOf({ date }: GameSummary): Date | null {
  // A day without a time is that day everywhere.
  return date ? new Date(date.includes("T") ? `${date.slice(0, 19)}Z` : `${date}T12:00:00`) : null;
}

export function date(game: GameSummary): string {
  return timeOf(game)?.toLocaleDateString(undefined, { dateStyle: "medium" }) ?? "";
}
