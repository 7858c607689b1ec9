import type { Setup } from "../generated/api";

/** What each group of fields in a board's form is given. */
export interface SetupForm {
  setup: Setup;
  change: (change: Partial<Setup>) => void;
}
