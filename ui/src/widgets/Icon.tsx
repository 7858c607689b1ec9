import type { JSX } from "preact";

const PATHS = {
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  newGame: "M12 2.8c3 3.4 7 6.7 7 11.2a7 7 0 0 1-14 0c0-4.5 4-7.8 7-11.2ZM12 11v6M9 14h6",
  undo: "M8.5 4.5 4 9l4.5 4.5M4.5 9h10a5.25 5.25 0 0 1 0 10.5H10",
  redo: "M15.5 4.5 20 9l-4.5 4.5M19.5 9h-10a5.25 5.25 0 0 0 0 10.5H14",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  play: "M8 5.5v13l10.5-6.5Z",
  swap: "M16 3.5 19.5 7 16 10.5M19 7H5M8 13.5 4.5 17 8 20.5M5 17h14",
  flag: "M6 21V4M6 4.5h12.5l-3 4.5 3 4.5H6",
  help: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM9.5 9.7a2.5 2.5 0 1 1 3.7 2.2c-.8 .5-1.2 .9-1.2 1.6M12 16.8v.1",
  nearby:
    "M12 11a1 1 0 1 0 0 2 1 1 0 0 0 0-2ZM8.3 8.3a5.2 5.2 0 0 0 0 7.4M15.7 8.3a5.2 5.2 0 0 1 0 7.4M5.3 5.3a9.5 9.5 0 0 0 0 13.4M18.7 5.3a9.5 9.5 0 0 1 0 13.4",
  edit: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5ZM13.5 7l3.5 3.5",
  draw: "M5.5 9h13M5.5 15h13",
  later: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM12 7.5V12l3 2",
  shield: "M12 3l7.5 3v5.5c0 4.5-3 7.8-7.5 9.5-4.5-1.7-7.5-5-7.5-9.5V6ZM9 12l2.2 2.2L15.2 10",
  back: "M14.5 5.5 8 12l6.5 6.5",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l.8 12.5h9.4L17.5 7M10.2 11v5M13.8 11v5",
  games: "M4.5 8.5h11v11h-11ZM8.5 4.5h11v11",
  bring: "M12 4v11M8 11.5l4 4 4-4M5 12v7.5h14V12",
  share: "M12 15V4M8 7.5 12 3.5l4 4M5 12v7.5h14V12",
  shuffle: "M19.5 12a7.5 7.5 0 1 1-2.6-5.7L19.5 8.5M19.5 4v4.5H15",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
