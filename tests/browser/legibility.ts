// What axe-core can't judge: contrast on gradients, and the page under large text.

export function enlargeText(page, on) {
  return page.evaluate((on) => {
    document.documentElement.style.fontSize = on ? "200%" : "";
    return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  }, on);
}

/** As a webview does that leaves every length as it is. */
export function enlargeLetters(page, percent) {
  return page.evaluate((percent) => {
    document.documentElement.style.textSizeAdjust = `${percent}%`;
    return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  }, percent);
}

/** Words that are cut off, and controls that can't be scrolled to and touched. */
export function reflowFaults(page) {
  return page.evaluate(() => {
    const faults = [];
    const top = document.querySelector(".top .sheet") ?? document.querySelector(".game");
    const describe = (element) =>
      `${element.className || element.tagName} "${element.textContent.slice(0, 30)}"`;
    // Names, and lines of moves, may be longer than any screen.
    const mayBeCut = ".spoken, .theirs, .lines span, .layouts bdi, .games b, h1";
    for (const element of top.querySelectorAll(":not(svg, svg *, input, textarea, .board *)")) {
      const scrolls = getComputedStyle(element).overflowX === "auto";
      const hasWords = [...element.childNodes].some(
        (node) => node.nodeType === 3 && node.data.trim(),
      );
      const cut =
        element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0 && !scrolls;
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      const squeezed = element.clientWidth < 2.5 * em && element.clientHeight > 4 * em;
      if (hasWords && squeezed) faults.push(`squeezed: ${describe(element)}`);
      if (hasWords && cut && !element.closest(mayBeCut))
        faults.push(`cut off: ${describe(element)}`);
    }
    const squares = [...top.querySelectorAll("[data-square]")];
    const controls = [...top.querySelectorAll("button, input, summary")].slice(0, 30);
    const scrolled = [top, ...top.querySelectorAll("*")].map((it) => [
      it,
      it.scrollLeft,
      it.scrollTop,
    ]);
    for (const control of [...controls, ...squares.slice(0, 1), ...squares.slice(-1)]) {
      control.scrollIntoView({ block: "center", inline: "nearest" });
      const { left, top: y, right, width, height } = control.getBoundingClientRect();
      const touched = document.elementFromPoint(left + width / 2, y + height / 2);
      const whole = left >= -1 && right <= innerWidth + 1 && Math.min(width, height) >= 24;
      if (!whole || !control.contains(touched)) faults.push(`out of reach: ${describe(control)}`);
    }
    for (const [element, left, y] of scrolled) {
      const { overflowX } = getComputedStyle(element);
      if (overflowX === "hidden" && element.scrollLeft > left + 1)
        faults.push(`too wide: ${describe(element)}`);
      element.scrollTo(left, y);
    }
    return faults;
  });
}

/** Compares each text's colour with the pixels that are really behind it. */
export async function contrastFaults(page) {
  const texts = await page.evaluate(() => {
    const texts = [];
    const top = document.querySelector(".top .sheet") ?? document.querySelector(".game");
    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [node, range] = [walker.currentNode, document.createRange()];
      const element = node.parentElement;
      // WCAG exempts what is disabled.
      if (!node.data.trim() || element.closest('[aria-disabled="true"], .spoken')) continue;
      range.selectNodeContents(node);
      const { color: inHtml, fill, fontSize, fontWeight } = getComputedStyle(element);
      const color = element instanceof SVGElement ? fill : inHtml;
      const large = Number.parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
      const points = [...range.getClientRects()]
        .slice(0, 3)
        .flatMap(({ left, top, width, height }) =>
          [
            [0.1, 0.3],
            [0.9, 0.3],
            [0.5, 0.7],
          ].map(([x, y]) => [left + x * width, top + y * height]),
        );
      const seen = points.filter((point) => document.elementsFromPoint(...point).includes(element));
      texts.push({ words: node.data.slice(0, 30), color, least: large ? 3 : 4.5, points: seen });
    }
    const hidden = new CSSStyleSheet();
    hidden.replaceSync(
      "* { -webkit-text-fill-color: transparent !important; } text { fill: none !important; }",
    );
    document.adoptedStyleSheets = [hidden];
    return texts;
  });
  const picture = (await page.screenshot({ scale: "css" })).toString("base64");
  return page.evaluate(
    async ([texts, picture]) => {
      document.adoptedStyleSheets = [];
      const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d", {
        willReadFrequently: true,
      });
      canvas.drawImage(image, 0, 0);
      const linear = (part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4);
      const light = ([r, g, b]) =>
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
      return texts.flatMap(({ words, color, least, points }) => {
        const ink = light(color.match(/[\d.]+/g).map(Number));
        const behind = points.map(([x, y]) => light(canvas.getImageData(x, y, 1, 1).data));
        const worst = Math.min(...behind.map((paper) => Math.max(ink / paper, paper / ink)));
        return worst < least ? [`contrast ${worst.toFixed(2)}: "${words}"`] : [];
      });
    },
    [texts, picture],
  );
}

/** With forced colours all text lies on the page's colour, so it must not have that colour itself. */
export function forcedColourFaults(page) {
  return page.evaluate(() => {
    const paper = getComputedStyle(document.documentElement).backgroundColor;
    const unseen = (element) => element.textContent && getComputedStyle(element).color === paper;
    return [...document.querySelectorAll("body *")].filter(unseen).map((it) => it.textContent);
  });
}

/** Words that lie on other words, or that a box clips from above or below. */
export function crowdingFaults(page) {
  return page.evaluate(() => {
    const top = document.querySelector(".top .sheet") ?? document.querySelector(".game");
    const [walker, lines] = [document.createTreeWalker(top, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) {
      const [node, range] = [walker.currentNode, document.createRange()];
      const element = node.parentElement;
      // A bubble lies over the scoreboard on purpose.
      if (!node.data.trim() || element.closest(".spoken, h1, .bubble, details:not([open])"))
        continue;
      range.selectNodeContents(node);
      // A font's box is far taller than its letters, so only its middle counts.
      for (const { left, right, top, height } of range.getClientRects()) {
        const [above, below] = [top + 0.35 * height, top + 0.7 * height];
        lines.push({ element, words: node.data.slice(0, 30), left, right, above, below });
      }
    }
    const isClipped = ({ element, above, below }) => {
      for (let box = element; box; box = box.parentElement) {
        const [{ overflowY }, { top, bottom }] = [
          getComputedStyle(box),
          box.getBoundingClientRect(),
        ];
        if (overflowY === "auto") return false;
        if (overflowY === "hidden" && (above < top || below > bottom)) return true;
      }
      return false;
    };
    const overlap = (a, b) => {
      const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
      const [above, below] = [Math.max(a.above, b.above), Math.min(a.below, b.below)];
      if (right - left < 2 || below <= above || a.element === b.element) return false;
      const there = document.elementsFromPoint((left + right) / 2, (above + below) / 2);
      return there.includes(a.element) && there.includes(b.element);
    };
    return lines.flatMap((line, index) => [
      ...(isClipped(line) ? [`clipped: "${line.words}"`] : []),
      ...lines
        .slice(0, index)
        .filter((other) => overlap(line, other))
        .map((other) => `"${line.words}" lies on "${other.words}"`),
    ]);
  });
}
