import { useLayoutEffect } from "preact/hooks";
import type { ImportView } from "../generated/api";
import type { Route } from "../route";
import { library } from "../service";
import type { SheetStack } from "../sheet-stack";

/** The list, which may offer to undo a deletion, and a painted board stay open underneath. */
export function showImported(sheets: SheetStack, ...routes: Route[]): void {
  const list = sheets.find("games");
  const shown = routes.map((route) => (route.type === "games" && list) || { route });
  const kept = sheets.open.filter((it) => it.unsaved || (it === list && !shown.includes(it)));
  sheets.replace(...kept, ...shown);
}

/** Shows an import however it began, and goes straight on to a single game or position. */
export function useImport(view: ImportView | null, sheets: SheetStack): void {
  const open = !!sheets.find("import");
  const running = view !== null;
  useLayoutEffect(() => {
    if (running && !open) sheets.push({ type: "import" }, document.body);
  }, [running]);
  useLayoutEffect(() => {
    if (!open) return undefined;
    return () => void library({ type: "dismissImport" });
  }, [open]);

  const clean = view?.done && view.faults.length + view.changed + view.updated === 0 ? view : null;
  useLayoutEffect(() => {
    if (!clean) return;
    const games = clean.added + clean.known;
    if (games === 0 && clean.fen) showImported(sheets, { type: "editor", fen: clean.fen });
    if (games === 1 && clean.game)
      showImported(
        sheets,
        { type: "games" },
        { type: "study", subject: { type: "game", game: clean.game, plies: null }, tab: "notes" },
      );
  }, [clean !== null]);

  // Pasting on the game screen imports too. In a sheet it may be meant for a field.
  const bare = sheets.open.length === 0;
  useLayoutEffect(() => {
    const onPaste = ({ clipboardData }: ClipboardEvent): void => {
      const text = clipboardData?.getData("text/plain");
      if (bare && text) library({ type: "import", text });
    };
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, [bare]);
}
