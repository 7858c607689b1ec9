import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Tiling } from "../generated/api";
import { progress } from "../service";
import { text } from "../text";
import { TilingChoice } from "../widgets/TilingChoice";
import { useAnswer } from "../widgets/useAnswer";

const words = text.coach.progress;

export function Progress(props: { tiling: Tiling }): JSX.Element | null {
  const [tiling, setTiling] = useState(props.tiling);
  const view = useAnswer(() => progress(tiling), [tiling]);
  if (!view) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="sheet-body progress" tabIndex={0}>
      <TilingChoice value={tiling} onChange={setTiling} />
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
