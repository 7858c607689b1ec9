import type { NearbyView, Trouble } from "../generated/api";
import { t } from "../words";

export function troubleText({ type, cause: { code } }: Trouble): string {
  if (code === "other") return t(`nearby-troubles-${type}`);
  return t(`nearby-troublesBecause-${type}`, { cause: t(`systemFaults-${code}`) });
}

/** The name that the service has generated, in this language. There is none once one is chosen. */
export function generatedName({ nameDraws }: NearbyView): string | null {
  const pick = (list: "traits" | "animals", draw: number): string => {
    const words = t(`nearby-generated-${list}`).split(",");
    return words[draw % words.length]?.trim() ?? "";
  };
  if (!nameDraws) return null;
  const [trait, animal] = [pick("traits", nameDraws[0]), pick("animals", nameDraws[1])];
  // A name is stored and sent, so it must not keep the marks that isolate its words.
  return t("nearby-generated-name", { trait, animal }).replace(/[\u2068\u2069]/g, "");
}
