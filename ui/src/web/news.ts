// What the browser's shell has to tell the player, which the session knows nothing of.

/** The most pressing first. */
const KINDS = ["needsDownload", "update"] as const;
export type News = (typeof KINDS)[number];

const current = new Set<News>();
let listener: ((news: News | undefined) => void) | undefined;

export function setNews(news: News, holds: boolean): void {
  if (holds) current.add(news);
  else current.delete(news);
  tell();
}

export function followNews(onNews: typeof listener): void {
  listener = onNews;
  tell();
}

function tell(): void {
  listener?.(KINDS.find((kind) => current.has(kind)));
}
