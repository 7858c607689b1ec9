// Applies the player's options, and the system's, to the page.

import { useLayoutEffect, useState } from "preact/hooks";
import type { State } from "./generated/api";
import { setHaptics } from "./haptics";
import { setSound } from "./sound";

function useMedia(query: string): boolean {
  const [media] = useState(() => matchMedia(query));
  // Chromium reports no change that a render has already read.
  const [matches, setMatches] = useState(() => media.matches);
  useLayoutEffect(() => {
    media.onchange = () => setMatches(media.matches);
  }, [media]);
  return matches;
}

export function usePreferences({ options, desktop }: State): { animated: boolean } {
  const { preferences } = options;
  const { sound, coordinates } = preferences;
  const haptics = preferences.haptics && !desktop;
  const systemTheme = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  const theme = preferences.theme === "system" ? systemTheme : preferences.theme;
  const animated = !useMedia("(prefers-reduced-motion: reduce)") && preferences.animation;

  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { theme, animated, coordinates });
    setSound(sound);
    setHaptics(haptics);
  }, [theme, animated, coordinates, sound, haptics]);
  return { animated };
}
