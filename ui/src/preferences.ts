// Applies the player's options, and the system's, to the page.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Preferences } from "./generated/api";
import { setSound } from "./sound";

function useMedia(query: string): boolean {
  const [media] = useState(() => matchMedia(query));
  const [matches, setMatches] = useState(media.matches);
  useLayoutEffect(() => {
    media.onchange = () => setMatches(media.matches);
  }, [media]);
  return matches;
}

export function usePreferences(preferences: Preferences): { animated: boolean } {
  const { sound, coordinates } = preferences;
  const systemTheme = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  const theme = preferences.theme === "system" ? systemTheme : preferences.theme;
  const animated = !useMedia("(prefers-reduced-motion: reduce)") && preferences.animation;

  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { theme, animated, coordinates });
    setSound(sound);
  }, [theme, animated, coordinates, sound]);
  return { animated };
}
