import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { importFile } from "#backend";
import type { ImportView, Revision } from "../generated/api";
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
  const counts = (["added", "changed", "updated", "known", "bad"] as const).filter(
    (key) => view[key] > 0,
  );
  const empty = view.done && counts.length === 0 && view.faults.length === 0;
  const { error, attempt } = useAttempt();
  const revise = (revision: Revision) => (): void =>
    attempt(library({ type: "reviseImport", revision }));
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
        <p class="trouble">{error}</p>
      </div>
      {view.done && view.changed > 0 && (
        <div class="offers">
          <Button label={words.keepBoth} onPress={revise("keepBoth")} />
          <Button primary label={words.update} onPress={revise("update")} />
        </div>
      )}
      <div class="offers">
        {view.done && view.added > 0 && <Button label={words.undo} onPress={revise("undo")} />}
        <Button label={view.done ? words.back : words.stop} onPress={dismiss} />
        {view.done && view.game && (
          <Button
            label={text.library.games.title}
            primary={view.changed === 0}
            onPress={onShowGames}
          />
        )}
      </div>
    </div>
  );
}
