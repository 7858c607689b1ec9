export type Character =
  "sprout" | "gobble" | "hopper" | "ivy" | "brick" | "dot" | "misty" | "trixie";
