// Finding games in the list.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sizeText } from "../board/text";
import type { GameSummary } from "../generated/api";
import { IconButton } from "../widgets/buttons";
import { group, t } from "../words";
import { opponent, ownSide, timeOf } from "./summary";

/** An empty field leaves every game in. The days are written as `2026-12-31`. */
export type Query = Record<"player" | "result" | "board" | "from" | "until", string>;

export const EVERY_GAME: Query = { player: "", result: "", board: "", from: "", until: "" };

const SIDES = [5, 6, 7, 8, 9, 10];
const BOARDS = [
  ...SIDES.flatMap((width) =>
    SIDES.map((height) => ({ tiling: "squares", width, height }) as const),
  ),
  ...[5, 7, 9].map((width) => ({ tiling: "hexagons", width, height: width }) as const),
];

/** Without case and accents. */
const plain = (name: string): string => name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Where nobody at this device played one side, it is red's. */
function resultOf(game: GameSummary): string {
  const { standing } = game;
  if (standing.type === "placed")
    return standing.places[ownSide(game) ?? "red"] === 1 ? "won" : "lost";
  if (standing.type !== "won") return standing.type === "drawn" ? "drawn" : "unfinished";
  return standing.winner === (ownSide(game) ?? "red") ? "won" : "lost";
}

export function fits(game: GameSummary, { player, result, board, from, until }: Query): boolean {
  const time = timeOf(game);
  return (
    plain(opponent(game)).includes(plain(player.trim())) &&
    (!result || result === resultOf(game)) &&
    (!board || board === sizeText(game.board)) &&
    (!from || (!!time && time >= new Date(`${from}T00:00:00`))) &&
    (!until || (!!time && time <= new Date(`${until}T23:59:59.999`)))
  );
}

export function Search({
  query,
  onChange,
}: {
  query: Query;
  onChange: (query: Query) => void;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const bound = (key: keyof Query) => ({
    value: query[key],
    onInput: (event: JSX.TargetedEvent<HTMLInputElement | HTMLSelectElement>): void =>
      onChange({ ...query, [key]: event.currentTarget.value }),
  });
  const { any, ...results } = group("games-results");
  const menu = (key: "result" | "board", options: [string, string][]): JSX.Element => (
    <label class="label">
      {t(`games-${key}`)}
      <select {...bound(key)}>
        {[["", any], ...options].map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
  const toggle = (): void => {
    // A filter that is out of sight must not go on hiding games.
    onChange({ ...EVERY_GAME, player: query.player });
    setOpen(!isOpen);
  };
  return (
    <div class="search">
      <div class="field">
        <input
          type="search"
          dir="auto"
          aria-label={t("games-search")}
          placeholder={t("games-search")}
          autoCorrect="off"
          {...bound("player")}
        />
        <IconButton
          icon={isOpen ? "minus" : "filter"}
          label={t("games-filters")}
          onPress={toggle}
        />
      </div>
      {isOpen && (
        <div class="filters">
          {menu("result", Object.entries(results))}
          {menu(
            "board",
            BOARDS.map(sizeText).map((name) => [name, name]),
          )}
          {(["from", "until"] as const).map((key) => (
            <label key={key} class="label">
              {t(`games-${key}`)}
              <input type="date" {...bound(key)} />
            </label>
          ))}
        </div>
      )}
    </div>
  );
}
