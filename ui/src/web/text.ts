// The words that only the browser needs.

import type { SaveFault } from "../generated/api";

export const web = {
  saveFaults: {
    full: "the browser’s storage is full",
    readOnly: "this browser does not let Ataxx store anything",
    other: "the browser’s storage can’t be written to",
  } satisfies Record<SaveFault, string>,

  needsDownload: "That needs one more download. Go online, and it goes on by itself.",
  update: "A new version is ready.",
  takeUpdate: "Update",

  elsewhere: {
    title: "Ataxx is open in another tab",
    reassurance: "Your game has gone there with all its moves.",
    takeBack: "Play here",
  },

  privacy: [
    "Ataxx collects no data. It asks nothing of any host but the one that this page came from, and only for its own files.",
    "Your games, progress and settings are stored in this browser. A link to a game holds the game itself, which is never sent to the host.",
    "You can delete games in My games. Clearing this site’s data in the browser deletes everything.",
  ],

  /** Three buttons leave room for no more. */
  save: "Save",
  link: { copy: "Copy link", copied: "Link copied" },

  nearby: {
    title: "Nearby needs the app",
    adds: "The installed app finds friends on your Wi-Fi by itself, and plays them on two devices. It also thinks faster.",
    meanwhile:
      "Here, two people can share this device. A friend who has the app can also invite you by a QR code.",
    twoPlayers: "Play on this device",
  },
};
