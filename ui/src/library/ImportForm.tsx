import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { importFile } from "#backend";
import type { ImportView } from "../generated/api";
import { library } from "../service";
import { text } from "../text";
import { Button } from "../widgets/buttons";
import { useAttempt } from "../widgets/useAttempt";
import { faultText } from "./fault-text";

const words = text.library.import;

interface Props {
  view: ImportView | null;
  desktop: boolean;
  onShowGames: () => void;
}

export function ImportForm({ view, desktop, onShowGames }: Props): JSX.Element {
  const id = useId();
  const [pasted, setPasted] = useState("");
  const { error, attempt } = useAttempt();
  if (view) return <Progress view={view} onShowGames={onShowGames} />;
  return (
    <div class="sheet-body transfer">
      <label for={id} class="label">
        {words.label}
      </label>
      <textarea
        id={id}
        value={pasted}
        autocapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        onInput={(event) => setPasted(event.currentTarget.value)}
      />
      <p class={error ? "trouble" : "label"} role="alert">
        {error || (desktop && words.drop)}
      </p>
      <div class="offers">
        <Button label={words.choose} onPress={() => attempt(importFile())} />
        <Button
          label={words.title}
          primary
          disabled={!pasted.trim()}
          onPress={() => attempt(library({ type: "import", text: pasted }))}
        />
      </div>
    </div>
  );
}

function Progress({
  view,
  onShowGames,
}: {
  view: ImportView;
  onShowGames: () => void;
}): JSX.Element {
  const counts = (["added", "known", "bad"] as const).filter((key) => view[key] > 0);
  const empty = view.done && counts.length === 0 && view.faults.length === 0;
  const dismiss = (): unknown => library({ type: "dismissImport" });
  return (
    <div class="sheet-body transfer">
      {!view.done && <progress aria-label={words.progress} max={100} value={view.percent} />}
      <div class="outcome" role="status" aria-busy={!view.done}>
        {empty && <h3>{words.nothing}</h3>}
        {counts.map((key) => (
          <h3 key={key}>{words[key](view[key])}</h3>
        ))}
        {view.faults.map((fault, index) => (
          <p key={index} class="trouble">
            {faultText(fault)}
          </p>
        ))}
      </div>
      <div class="offers">
        <Button label={view.done ? words.back : words.stop} onPress={dismiss} />
        {view.done && view.game && (
          <Button label={text.library.games.title} primary onPress={onShowGames} />
        )}
      </div>
    </div>
  );
}
