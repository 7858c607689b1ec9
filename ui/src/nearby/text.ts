// The words of nearby play.

import type {
  Fault,
  Offer,
  OfferNews,
  PlayerStatus,
  Setback,
  Side,
  SystemError,
  Trouble,
} from "../generated/api";
import { systemFaults } from "../storage/text";

const LONGEST_IN_A_SENTENCE = 18;

const because = ({ code }: SystemError): string =>
  code === "other" ? "" : ` (${systemFaults[code]})`;

/** A player's name for use in a sentence: short, and unable to reorder the words around it. */
function name(whole: string): string {
  // An imported name may hold marks that would end the isolation, or outlast it.
  const letters = [...whole.replace(/[\u202a-\u202e\u2066-\u2069]/g, "")];
  const fits = letters.length <= LONGEST_IN_A_SENTENCE;
  const short = fits
    ? letters.join("")
    : `${letters.slice(0, LONGEST_IN_A_SENTENCE - 1).join("")}…`;
  return /^[ -~]*$/.test(whole) ? short : `\u2068${short}\u2069`;
}

export const nearby = {
  name,
  friendHere: "A friend is nearby",
  tag: (tag: string): string => `#${tag}`,

  list: {
    label: "Players",
    you: "Your name",
    board: "Board",
    boardValue: (size: string, colour: string): string => `${size} · ${colour}`,
    useBoard: "Use this board",
    friend: "Friend",
    statuses: {
      free: "Ready to play",
      busy: "In a game",
      older: "Needs an update",
      newer: "Update your Ataxx to play",
      absent: "Not here now",
    } satisfies Record<PlayerStatus, string>,
    invite: "Invite",
    continue: "Continue",
    searching: "Looking for players…",
    waiting: "Your friend opens Nearby too, on the same Wi-Fi.",
    noNetwork: "This device is on no network. Turn on Wi-Fi, or a hotspot.",
    visible: "Let friends find me any time",
  },

  cantFind: {
    title: "Can’t find your friend?",
    causes: [
      "Your friend must open Nearby too.",
      "Be on the same Wi-Fi, or on one phone’s hotspot. No internet is needed.",
      "A guest or school network, a VPN or a firewall can hide players. Then use Host and Join.",
    ],
    host: "One of you gets a code",
    join: "The other types it",
  },

  access: {
    titles: {
      unasked: "Find a friend on your Wi-Fi",
      refused: "Ataxx isn’t allowed on your Wi-Fi",
    },
    actions: { unasked: "Continue", refused: "Open Settings" },
    reason:
      "For that, Ataxx needs to see the devices on your network. It talks only to other players, and sends nothing to the internet.",
    remedy: (steps: string): string =>
      `To play a friend nearby, ${steps}. All other games work without it.`,
    steps: {
      android: "open Settings, tap Permissions, and allow Nearby devices",
      ios: "open Settings, and turn on Local Network",
      mac: "open System Settings, and allow Ataxx under Privacy & Security, Local Network",
    },
  },

  troubles: {
    cantListen: (cause: SystemError): string => `Others can’t call this device${because(cause)}.`,
    cantDiscover: (cause: SystemError): string => `Searching doesn’t work here${because(cause)}.`,
  } satisfies Record<Trouble["type"], (cause: SystemError) => string>,

  rename: {
    title: "Your name",
    label: "Everyone on this network sees it while Nearby is open",
    confirm: "Save",
  },
  refusals: {
    emptyName: "Type something first.",
    longName: "A name can have at most 40 characters.",
  },

  host: {
    title: "Host",
    how: "Your friend taps “Can’t find your friend?”, then Join, and types this code:",
    withoutCode:
      "Your friend taps “Can’t find your friend?”, then Join, and types one of these addresses:",
    details: "Details",
  },
  guest: {
    titles: { guest: "Friend has no app", reseat: "New code" },
    offer: "They play in their browser",
    code: "QR code",
    how: "Your friend scans this with their camera, on the same Wi-Fi or hotspot, and plays in the browser.",
    howToReturn: "Whoever scans this first takes over your friend’s seat in this game.",
    orType: "Or they type this into a browser:",
    otherNetworks: "On other networks",
    noNetwork: "This device is on no local network. Turn on Wi-Fi, or a hotspot.",
    inBrowser: (who: string): string =>
      `${name(who)} plays in a browser. If they have lost the page, a new code brings them back.`,
  },
  join: {
    title: "Join",
    label: "Your friend’s join code, name or address",
    confirm: "Invite",
    hint: "They get the code by tapping Host.",
  },

  invitation: {
    incoming: "Invitation",
    outgoing: "Inviting",
    failed: "No game",
    asks: "wants to play",
    asksRematch: "wants a rematch",
    friend: "You have played before",
    stranger: "You haven’t played before",
    youPlay: (side: Side): string => `You play ${side}`,
    starts: (you: boolean): string => (you ? "You start" : "They start"),
    accept: "Accept",
    decline: "Not now",
    cancel: "Cancel",
    ok: "OK",
    searching: "Searching…",
    calling: (who: string): string => `Calling ${name(who)}…`,
    waiting: (who: string): string => `Waiting for ${name(who)} to accept…`,
    switchToSquares: "Switch to squares",
    someone: "That player",
  },

  setbacks: {
    declined: (who: string): string => `${name(who)} doesn’t want to play right now.`,
    busy: (who: string): string => `${name(who)} is busy. Try again in a while.`,
    notLooking: (who: string): string => `Ask ${name(who)} to open Nearby first.`,
    tooSoon: (who: string): string =>
      `${name(who)} can’t be invited again so soon. Wait a minute, or let them invite you.`,
    older: (who: string): string => `${name(who)} needs to update Ataxx.`,
    newer: (who: string): string => `Update Ataxx to play with ${name(who)}.`,
    noHexagons: (who: string): string =>
      `${name(who)} needs to update Ataxx to play on hexagons. You can play on squares now.`,
    noAnswer: (who: string): string => `${name(who)} didn’t answer within a minute.`,
    unreachable: (who: string): string =>
      `Can’t reach ${name(who)}. If they are still there, let them invite you.`,
    notFound: (): string =>
      "Nobody answered. Check what you typed, and that you are both on the same Wi-Fi.",
    yourself: (): string => "That is this device. Type your friend’s code.",
    ambiguous: (): string => "More than one player has that name. Which one?",
  } satisfies Record<Setback["type"], (who: string) => string>,

  game: {
    offerDraw: "Draw",
    later: "Later",
    leave: "Leave",
    abandon: "End",
    yes: "Yes",
    no: "No",
    meanwhile: "Play the computer",
    waitsForYou: (who: string): string => `${name(who)} is waiting for you`,
    hasEnded: (who: string): string => `Your game with ${name(who)} has ended`,
    show: "Show",
    elsewhere: (who: string): string => `${name(who)} stepped away`,
    away: (who: string): string => `${name(who)} left the app`,
    unreachable: (): string => "Reconnecting…",
    withoutTheGame: (who: string): string => `${name(who)}’s device doesn’t have this game`,
    outOfTime: (who: string): string => `${name(who)} is out of time`,
    claim: "Claim the win",
    yourClock: (who: string): string => `Your move against ${name(who)}`,
    theirClock: (who: string): string => `${name(who)} is to move`,
    resumed: (who: string): string =>
      `This is your open game with ${name(who)}. A new one can start once it is over.`,
    resumedEnd: (who: string): string => `This is how your last game with ${name(who)} ended.`,
    offerNews: {
      drawPassedOver: (who: string): string => `${name(who)} played on: no draw`,
      takebackPassedOver: (who: string): string => `${name(who)} played on: no undo`,
      withdrawn: (): string => "That move withdrew the request to undo",
      takenBack: (): string => "The move was undone",
    } satisfies Record<OfferNews, (who: string) => string>,
    noAccess: "No access to the Wi-Fi: tap Nearby",
    asks: {
      draw: (who: string): string => `${name(who)} offers a draw`,
      takeback: (who: string): string => `Let ${name(who)} undo a move?`,
    } satisfies Record<Offer, (who: string) => string>,
    asked: {
      draw: "You offered a draw",
      takeback: "You asked to undo a move",
    } satisfies Record<Offer, string>,
    declined: {
      draw: (who: string): string => `No draw, says ${name(who)}`,
      takeback: (who: string): string => `No undo, says ${name(who)}`,
    } satisfies Record<Offer, (who: string) => string>,
  },

  later: {
    title: "Leave the clock running?",
    warning: "Your clock doesn’t stop while you are away. If it runs out, you lose.",
    leave: "Leave anyway",
  },

  resign: {
    title: "End the game?",
    abandoning: (who: string): string =>
      `${name(who)} isn’t here, so nobody wins. They find out when you next meet.`,
    abandon: "End the game",
  },

  details: {
    title: "Details",
    opponent: "Opponent",
    score: "Games",
    scoreValue: (won: number, lost: number, drawn: number): string =>
      `${won} won, ${lost} lost, ${drawn} drawn`,
    address: "Address",
    code: "Safety code",
    codeMeans: "If your friend sees the same code, nobody is listening in.",
    noCode: "There is a safety code only while you are connected.",
  },

  stops: {
    illegal: "A move broke the rules",
    conflict: "The two devices disagree about the game",
    unknown: "The other device doesn’t have this game",
  } satisfies Record<Fault, string>,
};
