/** The pond map: the trail between its stops, the stars won at each, and whom to play next. */

import { fillIfChanged, find } from "../platform/dom.js";
import { rightOpponent, starsAgainst } from "../records/summary.js";
import { makeStars } from "./stars.js";

const stops = () => [...find(".pond").querySelectorAll("a")];

/** The styles place the stops, for each width and direction, and the trail joins them up. */
function drawTrail() {
  const pond = find(".trail", SVGElement).getBoundingClientRect();
  const places = stops().map((stop) => {
    const { x, y, width, height } = find(".portrait", HTMLElement, stop).getBoundingClientRect();
    return { x: x - pond.x + width / 2, y: y - pond.y + height / 2 };
  });
  const curves = places.map(({ x, y }, index) => {
    const last = places[index - 1];
    if (!last) return `M${x} ${y}`;
    // Across, it goes from side to side of the portraits. Down, it passes between the signs.
    const [midX, midY] = [(x + last.x) / 2, (y + last.y) / 2];
    return pond.width > pond.height
      ? `C${midX} ${last.y} ${midX} ${y} ${x} ${y}`
      : `Q${last.x} ${midY} ${midX} ${midY}T${x} ${y}`;
  });
  for (const path of document.querySelectorAll(".trail path")) {
    path.setAttribute("d", curves.join(""));
  }
}

/** @param {HTMLAnchorElement} stop */
function showStop(stop) {
  const level = stop.dataset.opponent ?? "";
  fillIfChanged(find(".won", HTMLElement, stop), starsAgainst(level), () => [makeStars(level)]);
}

export function showPond() {
  stops().forEach(showStop);
  const level = rightOpponent();
  const next = stops().find((stop) => stop.dataset.opponent === level);
  // Only a new suggestion moves the page: the player may have scrolled elsewhere.
  if (!next || next.hasAttribute("aria-current")) return;
  for (const stop of stops()) stop.removeAttribute("aria-current");
  next.setAttribute("aria-current", "step");
  next.scrollIntoView({ block: "nearest" });
}

export function connectPond() {
  new ResizeObserver(drawTrail).observe(find(".pond"));
}
