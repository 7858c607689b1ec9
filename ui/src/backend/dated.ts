/** Android would save a second `game.pgn` as `game.pgn (1)`, which no picker takes for a PGN. */
export function dated(name: string): string {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  return name.replace(".", `-${local.slice(0, 19).replace("T", "-").replace(/:/g, "")}.`);
}
