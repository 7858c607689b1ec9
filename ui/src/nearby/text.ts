import type { Trouble } from "../generated/api";
import { t } from "../words";

export function troubleText({ type, cause: { code } }: Trouble): string {
  if (code === "other") return t(`nearby-troubles-${type}`);
  return t(`nearby-troublesBecause-${type}`, { cause: t(`systemFaults-${code}`) });
}
