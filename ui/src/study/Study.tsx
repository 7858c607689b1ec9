// One board for going through a game: its moves and variations, its review, and an engine.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Advice } from "../board/advice";
import { StudyBoard, StudyPlaceholder, type StudyProps } from "../coach/StudyBoard";
import { costsTheRating, Unrated } from "../coach/Unrated";
import type { NodeView } from "../generated/api";
import { opponent, standing } from "../library/summary";
import type { OpenSheet, StudySubject, StudyTab } from "../route";
import { isParty } from "../seats";
import { act, inStudy, library } from "../service";
import { IconButton } from "../widgets/buttons";
import { Choice } from "../widgets/fields";
import { Icon } from "../widgets/Icon";
import { t } from "../words";
import { Engine } from "./Engine";
import { MoveTree } from "./MoveTree";
import { Notes } from "./Notes";
import { Review, slipAt } from "./Review";
import { Summary } from "./Summary";
import { type Opened, useNotes } from "./useNotes";

const TAB_ICONS = { notes: "note", review: "graph", engine: "analyse" } as const;

interface Props extends StudyProps {
  subject: StudySubject;
  tab: StudyTab;
  /** Whether another sheet lies over it. */
  covered: boolean;
  openSheet: OpenSheet;
  /** A game has gone on the screen. */
  onPlay: () => void;
}

export function Study(props: Props): JSX.Element {
  const { state, covered, openSheet } = props;
  const { opened, error, attempt } = useNotes(state, props.subject, covered);
  const [chosenTab, setTab] = useState(props.tab);
  // A party has neither a review nor an engine.
  const hasTabs = !opened || !isParty(opened.study.game);
  const tab = hasTabs ? chosenTab : "notes";
  const [inSummary, setInSummary] = useState(true);
  const showsSummary = tab === "review" && inSummary;
  useArrowKeys(covered ? null : opened, () => setInSummary(false));
  if (!opened) return <StudyPlaceholder error={error} />;

  const { study, notes, node, mainLine } = opened;
  const { game } = study;
  if (showsSummary && notes.review) {
    return (
      <Summary
        {...{ opened, openSheet }}
        review={notes.review}
        onLeave={() => setInSummary(false)}
      />
    );
  }
  const last = mainLine[mainLine.length - 1];
  const continues = notes.summary.canContinue && node === last;
  const play = (): void => {
    const begun = continues
      ? library({ type: "continue", game: notes.summary.id })
      : inStudy(game.id, { type: "playOn" });
    attempt(begun.then(props.onPlay));
  };
  const playOn = {
    label: continues ? t("games-continue") : t("study-playOn"),
    disabled: !!game.result,
    onPress: play,
  };
  const mustAsk =
    notes.summary.id === state.game.id && costsTheRating(state) && !!state.game.canUndo;
  const tabs = {
    notes: <Notes {...{ opened, playOn, openSheet }} />,
    review: (
      <Review
        {...{ opened, openSheet }}
        onSummary={() => setInSummary(true)}
        onCancel={() => setTab("notes")}
      />
    ),
    engine: <Engine {...{ opened, playOn, covered, openSheet }} ownEngine={state.options.engine} />,
  };
  const face = (name: StudyTab): JSX.Element => (
    <span title={t(`study-tabs-${name}`)} role="img" aria-label={t(`study-tabs-${name}`)}>
      <Icon name={TAB_ICONS[name]} />
    </span>
  );
  return (
    <StudyBoard
      {...props}
      study={study}
      heading={opponent(notes.summary)}
      detail={place(opened)}
      advice={adviceOn(opened, tab)}
      panel={
        <>
          <MoveTree opened={opened} />
          <div class="detail">
            <p class="trouble" role="alert">
              {error}
            </p>
            {mustAsk && tab !== "notes" ? (
              <Unrated state={state} onNo={() => setTab("notes")} />
            ) : (
              tabs[tab]
            )}
          </div>
        </>
      }
    >
      <IconButton
        icon="back"
        label={t("study-back")}
        disabled={!game.canUndo}
        onPress={() => act(game.id, { type: "undo" })}
      />
      <IconButton
        icon="forward"
        label={t("study-forward")}
        disabled={!game.canRedo}
        onPress={() => act(game.id, { type: "redo" })}
      />
      {hasTabs && (
        <Choice
          class="field choice tabs"
          label={t("study-tabs-label")}
          options={{ notes: face("notes"), review: face("review"), engine: face("engine") }}
          value={tab}
          onChange={setTab}
        />
      )}
    </StudyBoard>
  );
}

function place({ node, mainLine, notes }: Opened): string {
  const last = mainLine[mainLine.length - 1];
  if (!node.text) return t("study-start");
  if (node.depth > 0 || !last) return t("study-inVariation", { number: node.number });
  const at = t("study-at", { number: node.number, last: last.number });
  return node === last ? [at, standing(notes.summary)].filter(Boolean).join(" · ") : at;
}

/** A comment's own arrows always show, beside those of the review or the engine. */
function adviceOn(opened: Opened, tab: StudyTab): Advice {
  const { node, analysis } = opened;
  const advice: Required<Omit<Advice, "piece">> = {
    arrows: node.arrows.map(([from, to]) => ({ move: { from, to, jump: false }, kind: "noted" })),
    rings: node.rings.map((square) => ({ square, kind: "noted" })),
  };
  const slip = tab === "review" ? slipAt(opened) : undefined;
  if (slip) {
    const { reply, better, cause } = slip;
    const [shown, kind] =
      cause.type === "missesCapture" ? ([better, "best"] as const) : ([reply, "threat"] as const);
    advice.rings.push(...(shown?.captures ?? []).map((square) => ({ square, kind })));
    if (reply) advice.arrows.push({ move: reply, kind: "threat" });
    advice.arrows.push({ move: better, kind: "best" });
  }
  for (const [rank, { first }] of tab === "engine" ? analysis.lines.entries() : []) {
    advice.arrows.unshift({ move: first, kind: rank === 0 ? "best" : "other" });
  }
  return advice;
}

/** The board keeps the arrow keys for itself, and a field keeps Up and Down. */
function useArrowKeys(opened: Opened | null, onStep: () => void): void {
  useLayoutEffect(() => {
    if (!opened) return undefined;
    const { study, notes, node, mainLine, ask } = opened;
    const choices = notes.nodes.filter(({ parent }) => parent === node.parent);
    const go = (to: NodeView | undefined) => (): unknown => to && ask({ type: "go", node: to.id });
    const steps: Record<string, () => unknown> = {
      ArrowLeft: () => act(study.game.id, { type: "undo" }),
      ArrowRight: () => act(study.game.id, { type: "redo" }),
      ArrowUp: go(choices[choices.indexOf(node) - 1]),
      ArrowDown: go(choices[choices.indexOf(node) + 1]),
      Home: go(mainLine[0]),
      End: go(mainLine[mainLine.length - 1]),
    };
    const onKey = (event: KeyboardEvent): void => {
      const [step, { target }] = [steps[event.key], event];
      const choosesTab = target instanceof HTMLInputElement && /Up|Down/.test(event.key);
      if (!step || event.defaultPrevented || choosesTab) return;
      event.preventDefault();
      onStep();
      step();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [opened]);
}
