/** Whether two names are one layout's, as the service compares them. */
export function sameName(a: string, b: string): boolean {
  const folded = (name: string): string =>
    name.trim().replace(/\s+/g, " ").toUpperCase().toLowerCase();
  return folded(a) === folded(b);
}
