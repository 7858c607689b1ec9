// Why something could not be done.

import type { SaveFault } from "../generated/api";
import { inBrowser } from "../platform";
import { group, t } from "../words";

export function saveFaultText(fault: SaveFault): string {
  return t(inBrowser ? `web-saveFaults-${fault}` : `saveFaults-${fault}`);
}

/** `cause` is a refusal, a fault of the system, or any other error. */
export function failureText(cause: unknown): string {
  const known: Record<string, string> = { ...group("systemFaults"), ...group("refusals") };
  return t("notices-failed", { cause: known[String(cause)] ?? String(cause) });
}
