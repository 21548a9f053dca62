// What is wrong with the page as it is drawn now. Each function gives a list of faults.
(() => {
  const SMALLEST_PX = 14;
  const scope = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const name = (element) => `<${element.id || element.className}> ${element.textContent.trim()}`;

  function textNodes(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
    return nodes.filter((node) => !node.parentElement.closest("script, noscript"));
  }

  const within = (inner, outer, slack) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack;

  const shownTexts = () =>
    textNodes(scope()).filter(
      ({ parentElement }) => isShown(parentElement) && !parentElement.closest(".unseen"),
    );

  /** All that scrolling can bring into a box. */
  function reachOf(box) {
    const { left, right, top } = box.getBoundingClientRect();
    return {
      left,
      right,
      top: top - box.scrollTop,
      bottom: top - box.scrollTop + box.scrollHeight,
    };
  }

  /**
   * Text that leaves its button, or a box that clips it, or the window. Lists may scroll, and so may
   * the panel's words and a notice's, if two lines of them can be seen.
   */
  function cutOff() {
    const scrolls = !document.body.matches(".game:not(.no-board)");
    return textNodes(scope()).flatMap((node) => {
      const element = node.parentElement;
      if (!isShown(element) || element.closest(".unseen, .moves, svg")) return [];
      const range = new Range();
      range.selectNodeContents(node);
      const text = range.getBoundingClientRect();
      // A glyph's box is taller than a tight line.
      const slack = Number.parseFloat(getComputedStyle(element).fontSize) / 4;
      const scroller = element.closest(".words, #notice p");
      if (scroller?.clientHeight >= 2 * SMALLEST_PX)
        return within(text, reachOf(scroller), slack) ? [] : [`cut off: ${name(element)}`];
      const boxes = [];
      for (let box = element; box && !box.matches("body, dialog"); box = box.parentElement) {
        if (getComputedStyle(box).overflow !== "visible" || box.matches(".button, .card, .seat")) {
          boxes.push(box.getBoundingClientRect());
        }
      }
      const isFree = scrolls || element.closest("dialog");
      const [top, bottom] = isFree ? [-Infinity, Infinity] : [0, innerHeight];
      boxes.push({ left: 0, right: innerWidth, top, bottom });
      return boxes.every((box) => within(text, box, slack)) ? [] : [`cut off: ${name(element)}`];
    });
  }

  /** Words that are split between lines, in the scripts that have spaces. */
  function brokenWords(selector = "*") {
    const words = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Devanagari}]+/gu;
    const shown = shownTexts().filter(({ parentElement }) => parentElement.closest(selector));
    return shown.flatMap((node) =>
      [...node.data.matchAll(words)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top / 6)));
        return lines.size > 1 ? [`broken word: ${word}`] : [];
      }),
    );
  }

  /** Words, as against bare figures, in type that is too small. */
  function smallWords() {
    return shownTexts().flatMap(({ data, parentElement }) => {
      const size = Number.parseFloat(getComputedStyle(parentElement).fontSize);
      const isSmall = size < SMALLEST_PX && /\p{L}/u.test(data);
      return isSmall ? [`${size}px: ${name(parentElement)}`] : [];
    });
  }

  /** Controls that must be in reach with no scrolling, and are not. */
  function covered() {
    const dialog = scope() !== document.body;
    const wanted = dialog
      ? ".last .button"
      : ".game:not(.no-board) :is(.button, .words):not(.wordless .words)";
    return [...scope().querySelectorAll(wanted)].filter(isShown).flatMap((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const hits = [top + 3, bottom - 3].map((y) =>
        document.elementFromPoint((left + right) / 2, y),
      );
      return hits.every((hit) => element.contains(hit)) ? [] : [`covered: ${name(element)}`];
    });
  }

  /** All that can be read or heard. */
  function allTexts() {
    const attributes = ["aria-label", "alt", "title", "placeholder"];
    const texts = [
      document.title,
      ...textNodes(document.body)
        .filter((node) => !node.parentElement.closest("time, [translate=no]"))
        .map((node) => node.data),
      ...[...document.body.querySelectorAll(":not([translate=no])")].flatMap((element) =>
        attributes.map((each) => element.getAttribute(each) ?? ""),
      ),
    ];
    return texts.map((text) => text.trim());
  }

  /** In the test language, words that are not inside its brackets. */
  function outsideCatalogue() {
    let depth = 0; // A message with an element in it runs on through several texts.
    return allTexts().filter((text) => {
      let rest = "";
      for (const letter of text) {
        depth += { "⟦": 1, "⟧": -1 }[letter] ?? 0;
        if (depth <= 0) rest += letter;
      }
      return /\p{L}/u.test(rest) || /undefined|NaN|[{}]/.test(text);
    });
  }

  function layoutFaults() {
    const sideways = document.documentElement.scrollWidth > innerWidth;
    return [
      ...cutOff(),
      ...covered(),
      ...smallWords(),
      ...brokenWords("button, .button, .seat, .moves"),
      ...(sideways ? ["the page scrolls sideways"] : []),
    ];
  }

  /** An empty font is the page's own. */
  function useFont(font) {
    document.documentElement.style.setProperty("--font", font);
  }

  function layoutFaultsIn(font) {
    useFont(font);
    const found = layoutFaults();
    useFont("");
    return found.map((fault) => `${font} ${fault}`.trim());
  }

  window.faults = { allTexts, brokenWords, layoutFaults, layoutFaultsIn, outsideCatalogue };
})();
