/** The pond map: the trail between its stops, the stars won at each, and whom to play next. */

import { characterOf, LEVELS } from "../engine/ladder.js";
import { pageUrl } from "../platform/config.js";
import { find, setText } from "../platform/dom.js";
import { sentences, t, tn } from "../platform/messages.js";
import { STARS } from "../records/game.js";
import { rightOpponent, starsAgainst } from "../records/summary.js";

/** @type {Record<string, () => string>} */
const STAR_WORDS = {
  win: () => t("You won a game."),
  second: () => t("You won going second."),
  unaided: () => t("You won with no Undo, Hint or Rings."),
};

const stops = () => [...find(".pond").querySelectorAll("a")];

/** The styles place the stops, for each width and direction, and the trail joins them up. */
function drawTrail() {
  const pond = find(".pond").getBoundingClientRect();
  const places = stops().map((stop) => {
    const { x, y, width, height } = find(".portrait", HTMLElement, stop).getBoundingClientRect();
    return { x: x - pond.x + width / 2, y: y - pond.y + height * 0.6, width };
  });
  const curves = places.map(({ x, y, width }, index) => {
    const last = places[index - 1];
    if (!last) return `M${x} ${y}`;
    // At the end of a row it swings out towards the bank, around the sign.
    const isRowEnd = Math.abs(x - last.x) < 1;
    const bend = isRowEnd ? x + Math.sign(x - pond.width / 2) * width * 1.2 : (x + last.x) / 2;
    return `C${bend} ${last.y} ${bend} ${y} ${x} ${y}`;
  });
  for (const path of document.querySelectorAll(".trail path")) {
    path.setAttribute("d", curves.join(""));
  }
}

/** @param {HTMLAnchorElement} stop */
function showStop(stop) {
  const level = stop.dataset.opponent ?? "";
  const earned = starsAgainst(level);
  for (const kind of STARS) {
    find(`[data-star=${kind}]`, SVGElement, stop).classList.toggle("earned", earned.includes(kind));
  }
  if (!characterOf(level).swaps_sides) {
    // Sides never swap by themselves here, so the map leads on to the star for going second.
    const side = earned.includes("win") && !earned.includes("second") ? { side: "second" } : {};
    stop.href = pageUrl("play/", { opponent: level, ...side });
  }
  const words = [
    tn("{count} star of 3.", "{count} stars of 3.", { count: earned.length }),
    ...earned.map((kind) => STAR_WORDS[kind]()),
  ];
  const count = LEVELS[level].points;
  if (count) {
    words.push(tn("A win earns {count} point.", "A win earns {count} points.", { count }));
  }
  setText(find(".in-words", HTMLElement, stop), sentences(...words));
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
