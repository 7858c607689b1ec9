// The words that only a guest's page has.

import { text } from "../text";
import type { Standing } from "./visit";

export const guest = {
  join: {
    title: (host: string): string => `Play ${text.nearby.name(host)}`,
    label: "Your name",
    confirm: "Ask to play",
  },
  notConnected: "Not connected",
  standings: {
    connecting: "Connecting…",
    connected: "Connected.",
    lost: "Can’t reach your friend’s device. Trying again…",
    away: "Your friend left the app. This page goes on when they are back.",
    longLost:
      "Can’t reach your friend’s device. Be on the same Wi-Fi, with Ataxx open on their screen. This page keeps trying. If their address has changed, or the game is over, ask them for a new code.",
    closed: "Your friend has closed this invitation. To play, scan a new code.",
    unknownCode:
      "This address is not valid, or not any more. Scan the code on your friend’s screen, or check what you typed.",
    taken: "Someone else has taken this seat. Ask your friend for a new code.",
    replaced: "This game is open in another tab.",
  } satisfies Record<Standing, string>,
  playHere: "Play here",
  noRematch: "To play again, scan a new code. Your friend taps Nearby, and then Friend has no app.",
  saveGame: "Save game",
  file: (date: string): string => `ataxx-${date}.pgn`,
};
