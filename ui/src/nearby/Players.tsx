import type { JSX } from "preact";
import type { PlayerView } from "../generated/api";
import { nearby } from "../service";
import { t } from "../words";
import { Avatar } from "./Avatar";

/** One tap on a row invites, or continues an unfinished game. */
export function Players({ players, seed }: { players: PlayerView[]; seed: number }): JSX.Element {
  return (
    <ul class="players" aria-label={t("nearby-list-label")}>
      {players.map((player) => (
        <li key={player.id}>
          <Row player={player} seed={seed} />
        </li>
      ))}
    </ul>
  );
}

function Row({ player, seed }: { player: PlayerView; seed: number }): JSX.Element {
  const { id, name, tag, friend, status, unfinished } = player;
  const facts = [
    tag && `#${tag}`,
    friend && t("nearby-list-friend"),
    t(`nearby-list-statuses-${status}`),
  ];
  const verb = unfinished
    ? t("nearby-list-continue")
    : status === "free" && t("nearby-list-invite");
  const press = (): unknown =>
    nearby(
      unfinished ? { type: "continue", game: unfinished } : { type: "invite", player: id, seed },
    );
  return (
    <button type="button" class="entry" data-status={status} onClick={press}>
      <Avatar name={name} />
      <span class="about">
        <b>
          <bdi>{name}</bdi>
        </b>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      {verb && <span class="verb">{verb}</span>}
    </button>
  );
}
