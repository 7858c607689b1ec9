import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { exportFile } from "#backend";
import { dated } from "../backend/dated";
import type { Export, ExportView } from "../generated/api";
import { inBrowser } from "../platform";
import { exportPage } from "../service";
import { linkTo } from "../web/link";
import { Button } from "../widgets/buttons";
import { Choice } from "../widgets/fields";
import { useAttempt } from "../widgets/useAttempt";
import { group, t } from "../words";

/** Android's clipboard takes less than a megabyte, at two bytes a character. */
const MAX_COPIED = 400_000;
const FILE_NAMES = {
  position: "position.fen",
  game: "game.pgn",
  games: "ataxx-games.pgn",
  all: "ataxx-games.pgn",
};
const MAX_PREVIEW = 4_000;

interface Props {
  games: string[];
  fen: string | undefined;
}

/** With neither games nor a position, it exports all games. */
export function ExportForm({ games, fen }: Props): JSX.Element {
  const game = games.length === 1 ? games[0] : undefined;
  const [kind, setKind] = useState<"game" | "position">(game ? "game" : "position");
  const [content, setContent] = useState("");
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [news, setNews] = useState("");
  const { error, attempt } = useAttempt();
  const one: Export | null =
    game && kind === "game"
      ? { type: "game", game, plain: false }
      : fen
        ? { type: "position", fen }
        : null;
  const what: Export =
    one ?? (games.length > 0 ? { type: "games", games } : { type: "all", from: null });

  // Fetched now, because a page may write to the clipboard only in the instant of a tap.
  useLayoutEffect(() => {
    let current = true;
    setNews("");
    setContent("");
    attempt(
      exportText(what).then((all) => {
        if (!current) return;
        setContent(all.text);
        setLeftOut(all.leftOut);
      }),
    );
    return () => {
      current = false;
    };
  }, [kind]);

  const tell = (view: ExportView | null): void => {
    const refusal = view?.leftOut.length ? t("export-notReplaced") : t("export-nothing");
    setNews(view ? (view.saved ? t("export-saved") : refusal) : "");
    // A damaged file is met only once, so it may be missing from this list.
    if (view) setLeftOut([...new Set([...leftOut, ...view.leftOut])]);
  };
  const copy = (copied: string, news: string): void =>
    attempt(navigator.clipboard.writeText(copied).then(() => setNews(news)));
  const tooLong = content.length > MAX_COPIED;
  return (
    <div class="sheet-body transfer">
      {game && fen && (
        <Choice
          label={t("export-what")}
          options={group("export-kinds")}
          value={kind}
          onChange={setKind}
        />
      )}
      <textarea readOnly aria-label={t("export-title")} value={content.slice(0, MAX_PREVIEW)} />
      {leftOut.length > 0 && (
        <div class="left-out trouble" role="status">
          {t("export-leftOut", { n: leftOut.length })}
          <textarea
            readOnly
            aria-label={t("export-leftOut", { n: leftOut.length })}
            value={leftOut.join("\n")}
          />
        </div>
      )}
      <p class={error ? "trouble" : "label"} role="alert">
        {error || news || (tooLong && t("export-tooLong"))}
      </p>
      <div class="offers">
        <Button
          label={t("export-copy")}
          disabled={!content || tooLong}
          onPress={() => copy(content, t("export-copied"))}
        />
        {inBrowser && (what.type === "game" || what.type === "position") && (
          <Button
            label={t("web-link-copy")}
            disabled={!content || tooLong}
            onPress={() => copy(linkTo(what.type, content), t("web-link-copied"))}
          />
        )}
        <Button
          label={inBrowser ? t("web-save") : t("export-save")}
          primary
          onPress={() => attempt(exportFile(what, dated(FILE_NAMES[what.type])).then(tell))}
        />
      </div>
    </div>
  );
}

/** All of it, or enough to know that it is too long to copy. */
async function exportText(what: Export): Promise<{ text: string; leftOut: string[] }> {
  const all = { text: "", leftOut: [] as string[] };
  for (let next: Export | null = what; next && all.text.length <= MAX_COPIED; ) {
    const page: Awaited<ReturnType<typeof exportPage>> = await exportPage(next);
    all.text += page.text;
    all.leftOut.push(...page.leftOut);
    next = page.next;
  }
  return all;
}
