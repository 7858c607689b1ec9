import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Any smaller, and it could not be read. */
const LEAST_SHARE = 0.7;

/** One line that shrinks to fit, for a place so narrow that a word would have to be broken. */
export function Fitted({ text }: { text: string }): JSX.Element {
  const line = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = line.current;
    if (!element) return undefined;
    const observer = new ResizeObserver(() => {
      element.style.fontSize = "";
      const share = (element.clientWidth - 1) / element.scrollWidth;
      if (element.scrollWidth <= element.clientWidth) return;
      element.style.fontSize = `${100 * Math.max(share, LEAST_SHARE)}%`;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [text]);
  return (
    <bdi class="fitted" ref={line}>
      {text}
    </bdi>
  );
}
