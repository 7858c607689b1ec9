import type { Goal } from "../generated/api";
import { t } from "../words";

export function goalText(goal: Goal): string {
  return "count" in goal
    ? t(`journey-goal-${goal.type}`, { count: goal.count })
    : t(`journey-goal-${goal.type}`);
}
