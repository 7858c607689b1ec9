import type { JSX } from "preact";
import { Face } from "../cast/Face";
import { cast } from "../cast/text";
import type { StageSummary } from "../generated/api";
import { playStage } from "../service";
import { text } from "../text";
import { Button } from "../widgets/buttons";
import { Drop, MiniBoard } from "../widgets/MiniBoard";
import { useAttempt } from "../widgets/useAttempt";
import { useMap } from "./map";
import { Star, Stars } from "./Stars";
import { journey as words } from "./text";

export function stageTitle(number: number | null): string {
  return number === null ? words.daily : words.stage(number);
}

interface Props {
  number: number | null;
  onPlay: () => void;
}

/** What a stage asks for, before it is played. */
export function StageCard({ number, onPlay }: Props): JSX.Element | null {
  const view = useMap(false);
  const { error, attempt } = useAttempt();
  if (!view) return null;

  const stage = view.stages.find((it) => it.number === number) ?? view.daily;
  const play = (headStart: boolean) => () => attempt(playStage(stage.id, headStart).then(onPlay));
  return (
    <div class="stage-card">
      <div class="sheet-body">
        <Opponent stage={stage} />
        <div class="task">
          <MiniBoard board={stage.board} label={text.size(stage.board)} />
          <div>
            <h3>{words.missions[stage.mission].name}</h3>
            <ol class="goal-list" aria-label={words.goals}>
              {stage.goals.map((goal) => (
                <li key={goal.type}>
                  <Star lit={false} />
                  {words.goal(goal)}
                </li>
              ))}
            </ol>
            <p class="label">
              <Drop side={stage.side} />
              {words.youAre[stage.side]}
            </p>
            {stage.clock && <p class="label">{text.extras.chosenClock(stage.clock)}</p>}
          </div>
        </div>
        <p>{words.missions[stage.mission].idea}</p>
        <p class={error ? "trouble" : "label"} role="alert">
          {error || (stage.offersHeadStart && words.headStartMeans)}
        </p>
      </div>
      <div class="offers">
        {stage.offersHeadStart && <Button label={words.headStart} onPress={play(true)} />}
        <Button primary label={words.play} onPress={play(false)} />
      </div>
    </div>
  );
}

function Opponent({ stage }: { stage: StageSummary }): JSX.Element {
  return (
    <div class="rival">
      <span class="host">
        <Face character={stage.character} />
      </span>
      <span class="about">
        <b>{cast.names[stage.character]}</b>
        <small>{text.level(stage.level)}</small>
        <small>{cast.styles[stage.character]}</small>
      </span>
      <Stars earned={stage.stars} />
      <span class="spoken">{words.stars(stage.stars, 3)}</span>
    </div>
  );
}
