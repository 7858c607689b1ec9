// The player is told once, before help first makes a game unrated.

import type { JSX } from "preact";
import type { State } from "../generated/api";
import type { Help, OpenSheet } from "../route";
import { act, send } from "../service";
import { Question } from "../widgets/Question";
import { t } from "../words";

export function costsTheRating({ game, options }: State): boolean {
  return !!game.rated && !game.result && !options.preferences.knowsOfRating;
}

export function askFor(help: Help, state: State, openSheet: OpenSheet, opener: HTMLElement): void {
  if (costsTheRating(state)) openSheet({ type: "unrated", help }, opener);
  else act(state.game.id, { type: help });
}

export function Unrated(props: {
  state: State;
  onNo: () => void;
  onYes?: () => void;
}): JSX.Element {
  const preferences = { ...props.state.options.preferences, knowsOfRating: true };
  const agree = (): Promise<void> =>
    send({ type: "setPreferences", preferences }).then(props.onYes);
  return (
    <Question
      consequence={t("unrated-consequence")}
      no={t("unrated-no")}
      yes={t("unrated-yes")}
      onNo={props.onNo}
      onYes={agree}
    />
  );
}
