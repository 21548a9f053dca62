/** The big screen never scrolls and never cuts a name short, so a crowded box's type gets smaller. */

import { drawIfChanged } from "../../platform/dom.js";

const STEP = 0.95;
const SMALLEST = 0.3;

/** @param {HTMLElement} box wall.css gives it a size, and multiplies its type's by `--fit`. */
function fit(box) {
  for (let scale = 1; scale > SMALLEST; scale *= STEP) {
    box.style.setProperty("--fit", String(scale));
    if (box.scrollHeight <= box.clientHeight + 1) return;
  }
}

/** In the page's order, since the title's height decides what is left for the rest. */
export function fitWall() {
  for (const box of document.querySelectorAll(".wall [data-fit]")) {
    const facts = [box.textContent, box.clientWidth, box.clientHeight];
    // Kept under its style, since the facts kept under the box are of what fills it.
    if (box instanceof HTMLElement) drawIfChanged(box.style, facts, () => fit(box));
  }
}
