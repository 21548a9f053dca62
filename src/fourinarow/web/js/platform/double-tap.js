/**
 * A double tap does one thing, on every page and from one page to the next.
 *
 * A second tap on the same spot, sooner than anybody could have meant it, is dropped. A whole
 * column of the board is one spot. Taps elsewhere and keys are never held up, nor is a button marked
 * `data-repeats`, such as Forward.
 */

const SOON_MS = 350;
const NEAR_PX = 24;
const KEY = "fourinarow:last-tap";

let last = { x: 0, y: 0, at: 0 };
/** @type {Element | null} */
let lastRepeating = null;
/** @type {Element | null} */
let lastColumn = null;

/** @param {() => void} use */
function withStorage(use) {
  try {
    use();
  } catch {
    // Storage is blocked, so the guard holds within each page alone.
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!event.detail || !(event.target instanceof Element)) return; // from the keyboard
  // A label passes its click on to its field, and a double tap in a text box selects a word.
  if (event.target.closest("label, input")) return;
  // The time of the touch itself: a busy tablet may get to it much later.
  const tap = { x: event.clientX, y: event.clientY, at: performance.timeOrigin + event.timeStamp };
  const repeating = event.target.closest("[data-repeats]");
  const column = event.target.closest(".columns button");
  const isSoon = Math.abs(tap.at - last.at) < SOON_MS;
  const isNear =
    (column && column === lastColumn) || Math.hypot(tap.x - last.x, tap.y - last.y) < NEAR_PX;
  if (isSoon && isNear && !(repeating && repeating === lastRepeating)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  [last, lastRepeating, lastColumn] = [tap, repeating, column];
  withStorage(() => sessionStorage.setItem(KEY, JSON.stringify(tap)));
}

export function guardAgainstDoubleTaps() {
  withStorage(() => Object.assign(last, JSON.parse(sessionStorage.getItem(KEY) ?? "{}")));
  addEventListener("click", onClick, { capture: true });
}
