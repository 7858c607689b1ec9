import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Update } from "../generated/api";
import { usePreferences } from "../preferences";
import { act } from "../service";
import { text } from "../text";
import { Sheets, useSheetStack } from "../widgets/sheets";
import { GameScreen } from "./GameScreen";
import { Menu } from "./Menu";
import { NewGame } from "./NewGame";
import { Rules } from "./Rules";

const TITLES = {
  newGame: text.controls.newGame,
  menu: text.controls.menu,
  rules: text.rules.title,
};

type SheetName = keyof typeof TITLES;
export type OpenSheet = (name: SheetName, opener: HTMLElement) => void;

export function App({ update }: { update: Update }): JSX.Element {
  const { state } = update;
  const { animated } = usePreferences(state.options.preferences);
  const sheets = useSheetStack<SheetName>();
  const covered = sheets.open.length > 0;
  useUndoKeys(covered ? null : state.game.id);

  const content = (name: SheetName): JSX.Element => {
    switch (name) {
      case "newGame":
        return <NewGame last={state.options.setup} onStart={sheets.pop} />;
      case "menu":
        return <Menu state={state} openSheet={sheets.push} onDone={sheets.pop} />;
      case "rules":
        return <Rules />;
    }
  };
  return (
    <>
      <GameScreen update={update} animated={animated} covered={covered} openSheet={sheets.push} />
      <Sheets stack={sheets} title={(name) => TITLES[name]} content={content} />
    </>
  );
}

function useUndoKeys(game: string | null): void {
  useLayoutEffect(() => {
    if (!game) return undefined;
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      act(game, { type: key === "y" || event.shiftKey ? "redo" : "undo" });
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [game]);
}
