// When the element that has the focus goes, a keyboard or a screen reader would be sent back to the
// top of the page. The focus goes to the board instead, or to the sheet on top.

const FALLBACKS = ['.top .board [tabindex="0"]', ".top .sheet", '.game .board [tabindex="0"]'];

export function keepFocusOnThePage(): void {
  let focused: Element | null = null;
  document.addEventListener("focusin", ({ target }) => {
    focused = target instanceof Element ? target : null;
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const found = FALLBACKS.map((selector) => document.querySelector<HTMLElement>(selector));
    found.find(Boolean)?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
