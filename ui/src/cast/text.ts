import type { Character } from "../generated/api";

/** `impressed` follows the player's big capture, and `pleased` the character's own. */
export type Occasion = "greeting" | "impressed" | "pleased" | "won" | "lost" | "drawn";

const names: Record<Character, string> = {
  sprout: "Sprout",
  gobble: "Gobble",
  hopper: "Hopper",
  ivy: "Ivy",
  brick: "Brick",
  dot: "Dot",
  misty: "Misty",
  trixie: "Trixie",
};

const styles: Record<Character, string> = {
  sprout: "Grows and grows",
  gobble: "Grabs the most",
  hopper: "Loves to jump",
  ivy: "Hugs the edges",
  brick: "Builds walls",
  dot: "Heads for the middle",
  misty: "Drifts away",
  trixie: "Sets traps",
};

/** Each fits on one line of a narrow phone. Where there are several, the game decides. */
const lines: Record<Character, Record<Occasion, string[]>> = {
  sprout: {
    greeting: ["Hello! Shall we grow a game?", "I’m small now. Just you wait!"],
    impressed: ["Wow, look how you’ve grown!"],
    pleased: ["Ooh, new leaves!"],
    won: ["I bloomed! Plant another?"],
    lost: ["What a garden you grew!"],
    drawn: ["Two peas in a pod!"],
  },
  gobble: {
    greeting: ["Is it snack time yet?", "Oh good, you brought pieces!"],
    impressed: ["Hey, save some for me!"],
    pleased: ["Mmm, crunchy!"],
    won: ["Delicious game. Seconds?"],
    lost: ["You ate my lunch. Well done!"],
    drawn: ["Half each. That’s fair!"],
  },
  hopper: {
    greeting: ["Ready, steady, hop!", "Why walk when you can jump?"],
    impressed: ["That made my ears stand up!"],
    pleased: ["Boing!"],
    won: ["What a race! One more lap?"],
    lost: ["You were a hop ahead of me!"],
    drawn: ["We landed together!"],
  },
  ivy: {
    greeting: ["I’ll be over here by the wall.", "Do come in. I’ll take the edge."],
    impressed: ["My, what neat pruning."],
    pleased: ["Just stretching a little."],
    won: ["A lovely climb. Do visit again."],
    lost: ["Beautifully played, my dear."],
    drawn: ["We are quite entwined."],
  },
  brick: {
    greeting: ["Right. Let’s build.", "One brick at a time."],
    impressed: ["Huh. You found the gap."],
    pleased: ["That should hold."],
    won: ["The wall held. Good effort."],
    lost: ["Solid work. I mean it."],
    drawn: ["Dead level. I like level."],
  },
  dot: {
    greeting: ["Meet you in the middle!", "The best seat is in the middle!"],
    impressed: ["That set my ring spinning!"],
    pleased: ["Right on the dot!"],
    won: ["What a whirl! Go round again?"],
    lost: ["You’re the star today!"],
    drawn: ["Right down the middle!"],
  },
  misty: {
    greeting: ["Oh, hello. I was daydreaming.", "Don’t mind me. Just drifting by."],
    impressed: ["Oh! What a gust that was."],
    pleased: ["Only a little shower."],
    won: ["Did I win? What a nice dream."],
    lost: ["You shone right through me."],
    drawn: ["Half sun, half cloud. Lovely."],
  },
  trixie: {
    greeting: ["Traps? Me? Never.", "Do watch your step, friend."],
    impressed: ["Ooh, sly. I like it."],
    pleased: ["Now, who left that there?"],
    won: ["Now you know my tricks. Again?"],
    lost: ["Outfoxed! Well played."],
    drawn: ["Two foxes, then."],
  },
};

export const cast = {
  names,
  styles,
  computer: { name: "Computer", style: "Plays it straight" },
  lines,
  says: (character: Character, line: string): string => `${names[character]} says: ${line}`,
};
