import type { JSX } from "preact";
import { AnalyseButton } from "../coach/AnalyseButton";
import type { OpenSheet } from "../route";
import { library } from "../service";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";
import { Slider } from "../widgets/fields";
import { PieceCounts } from "../widgets/PieceCounts";
import { MoveList, Notes } from "./MoveList";
import { ReplayBoard } from "./ReplayBoard";
import { opponent, standing } from "./summary";
import { usePosition, useReplay } from "./useReplay";

const words = text.library.replay;

interface Props {
  game: string;
  animated: boolean;
  /** Whether another sheet lies over it. */
  covered: boolean;
  openSheet: OpenSheet;
  onPlay: () => void;
}

export function Replay({ game, animated, covered, openSheet, onPlay }: Props): JSX.Element {
  const { view, at, last, go, step, error, attempt } = useReplay(game, covered);
  const shown = usePosition(view, at, attempt);
  const continues = view?.summary.canContinue && at === last;
  const play = (): void =>
    attempt(
      library(continues ? { type: "continue", game } : { type: "playOn", game, plies: at }).then(
        onPlay,
      ),
    );
  return (
    <div class="replay workbench" data-coordinates="true">
      <div class="caption">
        <span class="about">
          <b>{view && opponent(view.summary)}</b>
          <small>{view && standing(view.summary)}</small>
        </span>
        <PieceCounts board={shown?.board} />
      </div>
      <ReplayBoard shown={shown} animated={animated} />
      <div class="panel">
        {view && <MoveList view={view} at={at} onChoose={go} />}
        {view && <Notes view={view} at={at} />}
        <div class="scrubber">
          <IconButton icon="back" label={words.back} disabled={at === 0} onPress={() => step(-1)} />
          <Slider
            label={words.scrubber}
            value={at}
            valueText={words.at(at, last)}
            min={0}
            max={last || 1}
            onChange={(to) => step(to - at)}
          />
          <IconButton
            icon="forward"
            label={words.forward}
            disabled={at === last}
            onPress={() => step(1)}
          />
        </div>
        <p class="trouble" role="alert">
          {error}
        </p>
      </div>
      <div class="offers crowded">
        <IconButton
          icon="share"
          label={text.library.export.title}
          disabled={!shown}
          onPress={(button) => shown && openSheet({ type: "export", game, fen: shown.fen }, button)}
        />
        <AnalyseButton
          disabled={!view}
          subject={{ type: "game", game, plies: at }}
          openSheet={openSheet}
        />
        <Button
          label={text.coach.review.title}
          disabled={last === 0}
          onPress={(button) => openSheet({ type: "review", game }, button)}
        />
        <Button
          label={continues ? text.library.games.continue : words.playOn}
          primary
          disabled={!shown || shown.over !== null}
          onPress={play}
        />
      </div>
    </div>
  );
}
