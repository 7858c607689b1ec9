export const profiles = {
  title: "Players",
  purpose: "Each player has their own journey, rating and puzzles.",
  nameless: "Player 1",
  playingAs: "Tap to change player",
  add: "Add a player",
  rename: "Rename",
  name: "Name",
  save: "Save",
  remove: "Remove",
  removeTitle: "Remove the player?",
  keep: "Keep",
  removing: (name: string): string =>
    `\u2068${name}\u2069 will lose their journey, rating and puzzles. Their games stay in My games.`,
};
