// Tells the styles what covers the page's edges: the system's bars, a notch, the keyboard.

import { useLayoutEffect } from "preact/hooks";
import type { Insets } from "./generated/api";

function apply(sizes: Record<string, number>): void {
  for (const [name, pixels] of Object.entries(sizes)) {
    document.documentElement.style.setProperty(`--${name}`, `${pixels}px`);
  }
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type === "text") {
    field.scrollIntoView({ block: "nearest" });
  }
}

/** iOS gives the styles its insets itself. Its keyboard shrinks the visual viewport, and pans it. */
function followViewport(viewport: VisualViewport): () => void {
  const measure = (): void => {
    const { offsetTop, height } = viewport;
    apply({ panned: offsetTop, keyboard: document.body.clientHeight - offsetTop - height });
  };
  viewport.onresize = viewport.onscroll = measure;
  return () => {
    viewport.onresize = viewport.onscroll = null;
  };
}

/** `insets` are those that Android has reported. */
export function useInsets(insets: Insets | null): void {
  useLayoutEffect(() => {
    if (!insets) return visualViewport ? followViewport(visualViewport) : undefined;
    const { top, right, bottom, left, keyboard } = insets;
    apply({
      "safe-top": top,
      "safe-right": right,
      "safe-bottom": bottom,
      "safe-left": left,
      keyboard,
    });
    return undefined;
  }, [JSON.stringify(insets)]);
}
