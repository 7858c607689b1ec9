import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LineView } from "../generated/api";
import { shortName } from "../names";
import { signed } from "../numbers";
import type { OpenSheet } from "../route";
import { other } from "../seats";
import { act, inStudy } from "../service";
import { Button, IconButton } from "../widgets/buttons";
import { Switch } from "../widgets/fields";
import { moveText } from "../widgets/Move";
import { t } from "../words";
import type { PlayOn } from "./Notes";
import { outlookText } from "./text";
import type { Opened } from "./useNotes";

const MORE_LINES: Record<number, number> = { 1: 3, 3: 5, 5: 1 };

interface Props {
  opened: Opened;
  playOn: PlayOn;
  /** The name of the player's own. */
  ownEngine: string | null;
  covered: boolean;
  openSheet: OpenSheet;
}

/** It thinks for as long as it is in sight. */
export function Engine({ opened, playOn, ownEngine, covered, openSheet }: Props): JSX.Element {
  const { study, analysis, node, ask } = opened;
  const { game } = study;
  const [lines, setLines] = useState(3);
  const [own, setOwn] = useState(false);
  const [deepAt, setDeepAt] = useState<number | null>(null);
  const deep = deepAt === node.id;
  useLayoutEffect(() => {
    if (!covered) ask({ type: "think", thinking: { lines, deep, own } });
  }, [game.id, covered, lines, deep, own]);
  // Another study may have taken its place by then.
  useLayoutEffect(() => {
    if (covered) return undefined;
    return () => void inStudy(game.id, { type: "think", thinking: null }).catch(() => undefined);
  }, [game.id, covered]);

  const play = ({ first: { from, to } }: LineView): unknown =>
    act(game.id, { type: "move", request: game.request, from, to });
  const fen = analysis.switched;
  const news = game.result
    ? t(`end-reasons-${game.result.reason}`, {
        loser: t(`sides-${other(game.result.winner ?? "red")}`),
      })
    : t(analysis.depth > 0 ? "study-engine-depth" : "study-engine-thinking", {
        depth: analysis.depth,
      });
  return (
    <>
      <div class="offers crowded">
        <Button
          label={t("study-engine-count", { lines })}
          onPress={() => setLines(MORE_LINES[lines] ?? 1)}
        />
        <Button
          label={t("study-engine-deeper")}
          detail={news}
          disabled={deep || !!game.result}
          onPress={() => setDeepAt(node.id)}
        />
        <IconButton
          icon="swap"
          label={t("study-engine-swap")}
          disabled={!fen}
          onPress={(button) =>
            fen &&
            openSheet({ type: "study", subject: { type: "position", fen }, tab: "engine" }, button)
          }
        />
        <IconButton icon="play" {...playOn} />
      </div>
      {analysis.engineFault && (
        <p class="trouble">{t(`study-engine-faults-${analysis.engineFault}`)}</p>
      )}
      <ol class="lines" aria-label={t("study-engine-lines")}>
        {/* A row that is still empty keeps its place, and with it the focus. */}
        {Array.from({ length: lines }, (_, rank) => analysis.lines[rank]).map((line, rank) => (
          <li key={rank}>
            <button
              type="button"
              aria-disabled={!line || undefined}
              onClick={() => line && play(line)}
            >
              <b>
                {line?.outlook ? outlookText(line.outlook) : line ? signed(line.score) : "–"}{" "}
                {line?.outlook?.type === "chance" && <small>{signed(line.score)}</small>}
              </b>{" "}
              <span>{line?.moves.map(moveText).join(" ")}</span>
            </button>
          </li>
        ))}
      </ol>
      {ownEngine && (
        <Switch
          label={t("study-engine-own", { name: shortName(ownEngine) })}
          value={own}
          onChange={setOwn}
        />
      )}
    </>
  );
}
