// A game or a position in a link. It lies in the fragment, which is never sent to the site's host.

export function linkTo(kind: "game" | "position", text: string): string {
  const link = new URL(location.href);
  link.hash = new URLSearchParams({ [kind]: text.trim() }).toString();
  return link.href;
}

/** What the address holds, as PGN. It is taken out, so that a reload does not open it again. */
export function takeLinked(): string | null {
  const link = new URLSearchParams(location.hash.slice(1));
  const [game, position] = [link.get("game"), link.get("position")];
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
  return game ?? (position && `[FEN ${JSON.stringify(position)}]\n\n*`);
}
