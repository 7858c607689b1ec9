import type { JSX } from "preact";
import { AnalyseButton } from "../coach/AnalyseButton";
import type { OpenSheet } from "../screens/sheets";
import { library } from "../service";
import { text } from "../text";
import { Button, IconButton } from "../widgets/buttons";
import { Slider } from "../widgets/fields";
import { Tallies } from "../widgets/Tallies";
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
  const { view, at, last, go, step, fault, attempt } = useReplay(game, covered);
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
        <Tallies board={shown?.board} />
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
          {fault}
        </p>
      </div>
      <div class="offers crowded">
        <IconButton
          icon="share"
          label={text.library.export.title}
          disabled={!shown}
          onPress={(by) => shown && openSheet("export", by, { game, fen: shown.fen })}
        />
        <AnalyseButton disabled={!view} subject={{ game, plies: at }} openSheet={openSheet} />
        <Button
          label={text.coach.review.title}
          disabled={last === 0}
          onPress={(by) => openSheet("review", by, { game })}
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
