/** The moves so far. Where the game can be stepped through, each is a button. */

import { fillIfChanged, make } from "../platform/dom.js";
import { formatNumber, sentences, t } from "../platform/messages.js";
import { nameOf } from "./scene.js";

/** @import { Scene } from "./scene.js" */

/** @param {Scene} scene @param {number} index */
function describe(scene, index) {
  const { side, column } = (scene.walk?.game ?? scene.position).discs[index];
  const note = scene.walk?.notes?.[index];
  const values = { number: index + 1, name: nameOf(scene, side), column: column + 1 };
  const move =
    side === scene.viewer
      ? t("Move {number}: you, column {column}.", values)
      : t("Move {number}: {name}, column {column}.", values);
  return {
    colour: scene.colours[side],
    name: side === scene.viewer ? t("You") : values.name,
    column: t("Column {column}", values),
    spoken: sentences(move, note?.text, note?.spoken),
    note: note?.text ?? "",
    tone: note?.tone ?? "",
    canVisit: Boolean(scene.walk) && index >= (scene.walk?.from ?? 0) - 1,
  };
}

/** @param {ReturnType<typeof describe>} move @param {number} index */
function makeMove({ colour, name, column, spoken, note, tone, canVisit }, index) {
  const seen = make(
    "span",
    { "aria-hidden": "true" },
    make("small", {}, formatNumber(index + 1)),
    make("span", { class: "disc", "data-colour": colour }),
    make("b", {}, column),
    make("span", { class: "mover" }, make("bdi", {}, name)),
    make("span", { class: `verdict ${tone}` }, note),
  );
  const content = [seen, make("span", { class: "unseen" }, spoken)];
  return make(canVisit ? "button" : "div", {}, ...content);
}

/** @param {HTMLElement} list @param {Scene} scene */
export function showMoveList(list, scene) {
  const { walk, position } = scene;
  const { discs } = walk?.game ?? position;
  const rows = /** @type {HTMLCollectionOf<HTMLElement>} */ (list.children);
  while (rows.length > discs.length) rows[discs.length].remove();
  discs.forEach((_, index) => {
    const move = describe(scene, index);
    const row = rows[index] ?? list.appendChild(make("li"));
    fillIfChanged(row, move, () => [makeMove(move, index)]);
    const isCurrent = index === position.discs.length - 1;
    row.setAttribute("aria-current", String(isCurrent));
    row.onclick = () => move.canVisit && walk?.go(index + 1);
    // The list is one stop for Tab; the arrow keys step through it.
    row.querySelector("button")?.setAttribute("tabindex", isCurrent ? "0" : "-1");
  });

  const current = rows[position.discs.length - 1];
  if (current && list.dataset.at !== position.moves) {
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
  }
  list.dataset.at = position.moves;
}
