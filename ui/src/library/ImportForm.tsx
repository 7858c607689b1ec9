import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { importFile } from "#backend";
import type { ImportView, Revision } from "../generated/api";
import { library } from "../service";
import { Button } from "../widgets/buttons";
import { useAttempt } from "../widgets/useAttempt";
import { t } from "../words";
import { faultText } from "./fault-text";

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
        {t("import-label")}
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
        {error || (desktop && t("import-drop"))}
      </p>
      <div class="offers">
        <Button label={t("import-choose")} onPress={() => attempt(importFile())} />
        <Button
          label={t("import-title")}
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
      {!view.done && <progress aria-label={t("import-progress")} max={100} value={view.percent} />}
      <div class="outcome" role="status" aria-busy={!view.done}>
        {empty && <h3>{t("import-nothing")}</h3>}
        {counts.map((key) => (
          <h3 key={key}>{t(`import-${key}`, { n: view[key] })}</h3>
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
          <Button label={t("import-keepBoth")} onPress={revise("keepBoth")} />
          <Button primary label={t("import-update")} onPress={revise("update")} />
        </div>
      )}
      <div class="offers">
        {view.done && view.added > 0 && (
          <Button label={t("import-undo")} onPress={revise("undo")} />
        )}
        <Button label={view.done ? t("import-back") : t("import-stop")} onPress={dismiss} />
        {view.done && view.game && (
          <Button label={t("games-title")} primary={view.changed === 0} onPress={onShowGames} />
        )}
      </div>
    </div>
  );
}
