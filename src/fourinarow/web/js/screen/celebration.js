/** Confetti for a win. css/game/celebration.css throws each piece. */

import { make } from "../platform/dom.js";

const PIECES = 48;

export function celebrate() {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const confetti = make("div", { class: "confetti", "aria-hidden": "true" });
  for (let count = 0; count < PIECES; count++) {
    const piece = confetti.appendChild(make("i"));
    for (const name of ["--reach", "--height", "--spin"]) {
      piece.style.setProperty(name, String(Math.random()));
    }
  }
  confetti.addEventListener("animationend", ({ target }) => {
    if (target === confetti) confetti.remove();
  });
  document.body.append(confetti);
}
