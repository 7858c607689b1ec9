import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../widgets/buttons";
import { t } from "../words";

export function Pgn({ pgn }: { pgn: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [news, setNews] = useState("");
  // Over plain HTTP there is no navigator.clipboard.
  const copy = (): void => {
    field.current?.select();
    setNews(document.execCommand("copy") ? t("export-copied") : "");
  };
  const save = (): void => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([pgn], { type: "application/x-chess-pgn" }));
    link.download = `ataxx-${new Date().toISOString().slice(0, 19).replace(/\D/g, "")}.pgn`;
    link.click();
  };
  return (
    <div class="sheet-body transfer">
      <textarea ref={field} readOnly aria-label={t("guest-saveGame")} value={pgn} />
      <p class="label" role="alert">
        {news}
      </p>
      <div class="offers">
        <Button label={t("export-copy")} onPress={copy} />
        <Button primary label={t("export-save")} onPress={save} />
      </div>
    </div>
  );
}
