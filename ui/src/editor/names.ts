import { group } from "../words";

/** Whether two names are one layout's, as the service compares them. */
export function sameName(a: string, b: string): boolean {
  const folded = (name: string): string =>
    name.trim().replace(/\s+/g, " ").normalize("NFD").toUpperCase().toLowerCase();
  return folded(a) === folded(b);
}

export function builtInName(id: string): string | undefined {
  const names: Record<string, string> = group("layouts");
  return names[id];
}
