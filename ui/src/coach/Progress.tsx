import type { JSX } from "preact";
import { progress } from "../service";
import { text } from "../text";
import { useAnswer } from "../widgets/useAnswer";

const words = text.coach.progress;

export function Progress(): JSX.Element | null {
  const view = useAnswer(progress, []);
  if (!view) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="sheet-body progress" tabIndex={0}>
      <dl>
        <div>
          <dt class="label">{words.rating}</dt>
          <dd class={view.rating === null ? "label" : "rating"}>{view.rating ?? words.unrated}</dd>
        </div>
        <div>
          <dt class="label">{words.auto}</dt>
          <dd>{text.newGame.levelValue(view.autoLevel)}</dd>
        </div>
      </dl>
      <p class="label">{words.note}</p>
      <table>
        <thead>
          <tr>
            {words.columns.map((column) => (
              <th key={column} scope="col" class="label">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.levels.map(({ rating, won, drawn, lost }, index) => (
            <tr key={rating} data-played={won + drawn + lost > 0}>
              <th scope="row">{text.newGame.levelValue(index + 1)}</th>
              {[rating, won, drawn, lost].map((figure, column) => (
                <td key={column}>{figure}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
