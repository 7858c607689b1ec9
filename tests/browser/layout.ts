import { expect } from "./app";

/** All that is wrong with the layout, in words. */
function layoutFaults(page) {
  return page.evaluate(() => {
    const faults = [];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (element) => element.getBoundingClientRect();
    const style = getComputedStyle(document.documentElement);
    const inset = (side) => Number.parseFloat(style.getPropertyValue(`--safe-${side}`));
    const parts = all(".board, .scoreboard, .status, .end-card, .controls, .notice");

    for (const part of parts) {
      const a = box(part);
      const across = a.left >= inset("left") && a.right <= innerWidth - inset("right");
      const down = a.top >= inset("top") && a.bottom <= innerHeight - inset("bottom");
      if (!across || !down) faults.push(`${part.className} is off the screen`);
      for (const other of parts.filter((other) => other !== part)) {
        const b = box(other);
        const overlap =
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        if (overlap) faults.push(`${part.className} overlaps ${other.className}`);
      }
    }
    const [cell, board, room] = all(".board-room, .board, [data-square]")
      .slice(0, 3)
      .map(box)
      .reverse();
    if (Math.abs(cell.width - cell.height) > 0.01) faults.push("the cells are not square");
    if (Math.min(room.width - board.width, room.height - board.height) > 10) {
      faults.push("the board could be larger");
    }
    for (const control of all("button, input")) {
      const { width, height } = box(control);
      if (Math.min(width, height) < 43.99) faults.push(`too small: ${control.outerHTML}`);
    }
    // Only a name that a player chose may be too long.
    for (const words of all(
      ".who > :not(.theirs) > *, .seat > :not(.theirs), .button, .tile, .choice .options, .choice .face",
    )) {
      if (words.scrollWidth > words.clientWidth) faults.push(`cut off: ${words.textContent}`);
    }
    const { scrollWidth, scrollHeight } = document.scrollingElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
    return faults;
  });
}

export async function expectGoodLayout(app) {
  await app.still();
  await expect.poll(() => layoutFaults(app.page)).toEqual([]);
}

/** The sheet on top: its board and its last buttons are in sight, and all can be touched. */
export async function expectGoodSheet(app) {
  await app.still();
  const faults = () =>
    app.page.$$eval(".top :is(.board, button, input, .face)", (parts) =>
      parts.flatMap((part) => {
        const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
        const inSight = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        const problems = {
          "off the screen": part.matches(".board, .button") && !inSight,
          "too small": !part.matches(".face") && Math.min(width, height) < 43.99,
          "cut off": part.matches(".button, .choice .face") && part.scrollWidth > part.clientWidth,
        };
        return Object.keys(problems)
          .filter((problem) => problems[problem])
          .map((problem) => `${problem}: ${part.outerHTML.slice(0, 80)}`);
      }),
    );
  await expect.poll(faults).toEqual([]);
}
