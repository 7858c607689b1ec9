import type { JSX } from "preact";
import type { PlayerView } from "../generated/api";
import { nearby } from "../service";
import { text } from "../text";
import { Avatar } from "./Avatar";

const words = text.nearby.list;

/** One tap on a row invites, or continues an unfinished game. */
export function Players({ players, seed }: { players: PlayerView[]; seed: number }): JSX.Element {
  return (
    <ul class="players" aria-label={words.label}>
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
  const facts = [tag && text.nearby.tag(tag), friend && words.friend, words.statuses[status]];
  const verb = unfinished ? words.continue : status === "free" && words.invite;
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
