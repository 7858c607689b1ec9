// A stored game in a few words.

import type { Colour, GameSummary, PerColour, Seat } from "../generated/api";
import { shortName } from "../names";
import { coloursIn, computerName, isParty, other, personName, winners, you } from "../seats";
import { locale, t } from "../words";

/** The side of the one person at this device. */
export function ownSide({ players }: GameSummary): Colour | undefined {
  return (players.type === "seated" && you(players)) || undefined;
}

function seatedOpponent(game: GameSummary, seats: PerColour<Seat>): string {
  const { cast } = game;
  const seat = seats[other(ownSide(game) ?? "red")];
  if (seat.type === "remote") return shortName(seat.name);
  if (seat.type === "computer")
    return `${computerName(cast)} · ${t("level", { level: seat.level })}`;
  return cast.names.red || cast.names.blue
    ? t("games-versus", { red: personName(cast, "red"), blue: personName(cast, "blue") })
    : t("games-twoPlayers");
}

function nameIn({ players, cast }: GameSummary, colour: Colour): string {
  if (players.type !== "imported") return personName(cast, colour);
  return shortName(players.names[colour] ?? t(`sides-${colour}`));
}

export function opponent(game: GameSummary): string {
  const { players } = game;
  if (players.type === "study") return t("games-study");
  if (game.cast.engine !== null) return shortName(game.cast.engine);
  const name = (colour: Colour): string => nameIn(game, colour);
  if (isParty(game)) return coloursIn(game.board.counts).map(name).join(" – ");
  if (players.type === "seated") return seatedOpponent(game, players.seats);
  return t("games-versus", { red: name("red"), blue: name("blue") });
}

export function standing(game: GameSummary): string {
  const { standing } = game;
  const own = ownSide(game);
  if (game.players.type === "study") return "";
  if (standing.type === "placed") {
    const [winner, shares] = winners({ winner: null, ...standing });
    const place = own && standing.places[own];
    if (place) return t("newParty-yourPlace", { place });
    return winner && !shares
      ? t("games-wonBy", { name: nameIn(game, winner) })
      : t("party-sharedWin");
  }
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
