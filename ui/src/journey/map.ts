import { useToday } from "../coach/today";
import type { JourneyView } from "../generated/api";
import { journeyMap } from "../service";
import { useAnswer } from "../widgets/useAnswer";

/** It asks again when a sheet on top of it closes, and at midnight. */
export function useMap(covered: boolean): JourneyView | null {
  const day = useToday();
  return useAnswer(() => journeyMap(day), [covered, day]);
}
