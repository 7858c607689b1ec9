import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { clockTime } from "../clock-text";
import type { OpenSheet, Route } from "../route";
import { inStudy } from "../service";
import { Button, IconButton } from "../widgets/buttons";
import { Choice } from "../widgets/fields";
import { useAttempt } from "../widgets/useAttempt";
import { t } from "../words";
import { MARKS } from "./MoveTree";
import type { Opened } from "./useNotes";

const LONGEST_COMMENT = 10_000;

/** The button that leaves the study for a game. */
export interface PlayOn {
  label: string;
  disabled: boolean;
  onPress: () => void;
}

/** The current move's comment, and an imported game's tags at the start. */
export function Notes(props: {
  opened: Opened;
  playOn: PlayOn;
  openSheet: OpenSheet;
}): JSX.Element {
  const { opened, playOn, openSheet } = props;
  const { study, analysis, notes, node, ask } = opened;
  const tags = node.text ? [] : notes.tags.filter(({ value }) => /[^?.*-]/.test(value));
  const said = [node.comment, ...node.unplayable.map((it) => `(${it})`)].filter(Boolean);
  const { id, comment, mark } = node;
  const games = analysis.stored ? [analysis.stored] : [];
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="notes" aria-live="polite" tabIndex={0}>
        {said.map((line, index) => (
          <p key={index} dir="auto">
            {line}
          </p>
        ))}
        {tags.map(({ name, value }, index) => (
          <p key={`tag ${index}`}>
            <b>{name}</b> <bdi>{value}</bdi>
          </p>
        ))}
        {node.clock !== null && (
          <p class="label">{t("study-notes-clock", { time: clockTime(node.clock) })}</p>
        )}
        {said.length + tags.length === 0 && <p class="label">{t("study-notes-none")}</p>}
      </div>
      <div class="offers crowded">
        <IconButton
          icon="edit"
          label={t("study-notes-comment")}
          onPress={(button) =>
            openSheet({ type: "annotate", study: study.game.id, node: id, comment, mark }, button)
          }
        />
        <IconButton
          icon="bin"
          label={t("study-notes-cut")}
          disabled={!analysis.canCut}
          onPress={() => ask({ type: "cut" })}
        />
        <IconButton
          icon="share"
          label={t("export-title")}
          onPress={(button) => openSheet({ type: "export", games, fen: study.game.fen }, button)}
        />
        <Button primary {...playOn} />
      </div>
    </>
  );
}

/** Each change is stored at once, so closing it in any way loses nothing. */
export function Annotate(
  props: Extract<Route, { type: "annotate" }> & { onDone: () => void },
): JSX.Element {
  const [id, { error, attempt }] = [useId(), useAttempt()];
  const [notes, setNotes] = useState({ comment: props.comment, mark: props.mark });
  const change = (change: Partial<typeof notes>): void => {
    setNotes({ ...notes, ...change });
    attempt(inStudy(props.study, { type: "annotate", node: props.node, ...notes, ...change }));
  };
  const marks = Object.fromEntries(MARKS.map((sign) => [sign, sign]));
  return (
    <div class="sheet-body transfer annotate">
      <label for={id} class="label">
        {t("study-notes-comment")}
      </label>
      <textarea
        id={id}
        dir="auto"
        maxLength={LONGEST_COMMENT}
        value={notes.comment}
        onInput={(event) => change({ comment: event.currentTarget.value })}
      />
      {props.node > 0 && (
        <Choice
          label={t("study-notes-mark")}
          options={{ none: t("study-notes-noMark"), ...marks }}
          value={MARKS[(notes.mark ?? 0) - 1] ?? "none"}
          onChange={(sign) => change({ mark: MARKS.indexOf(sign) + 1 || null })}
        />
      )}
      <p class="trouble" role="alert">
        {error}
      </p>
      <Button primary label={t("study-notes-done")} onPress={props.onDone} />
    </div>
  );
}
