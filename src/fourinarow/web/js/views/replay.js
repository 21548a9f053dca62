/** Step through a finished ranked game in a dialog. */

import { FourBoard } from "../screen/board.js";
import { config, siteUrl } from "../platform/config.js";
import { find, make } from "../platform/dom.js";
import { Position, sideNamed } from "../engine/position.js";
import { Steps } from "../screen/steps.js";

/** @typedef {{level: string, side: string, moves: string}} RankedGame */

const COLOURS = ["Red", "Amber"];
const dialog = find("#replay", HTMLDialogElement);
const steps = new Steps(dialog, show);
let game = new Position();
dialog.addEventListener("keydown", (event) => steps.onKey(event));

/** @param {number} discs */
function show(discs) {
  const position = game.after(discs);
  const last = position.discs.at(-1);
  const ending = position.winner === null ? "A draw." : `${COLOURS[position.winner]} wins.`;
  find("four-board", FourBoard, dialog).show(position);
  find("p", HTMLElement, dialog).textContent = last
    ? `Disc ${discs}: ${COLOURS[last.side]}, column ${last.column + 1}. ${position.isOver ? ending : ""}`
    : "Red moves first.";
  steps.show(discs, game.discs.length);
}

/** @param {{level: string}} game */
export const levelTitle = ({ level }) => config.levels[level]?.title ?? level;

/** @param {{side: string}} game */
export const colourPlayed = ({ side }) => COLOURS[sideNamed(side)];

/** @param {RankedGame} game */
export const reviewUrlOf = ({ moves, side, level }) =>
  siteUrl("review/", { pos: moves, side, opponent: level });

/**
 * A button that opens a game.
 * @param {RankedGame} played
 * @param {string} name Who played it.
 * @param {...(Node | string)} label
 */
export function replayButton(played, name, ...label) {
  const button = make("button", { type: "button", class: "button replay" }, ...label);
  button.addEventListener("click", () => {
    game = Position.from(played.moves) ?? new Position();
    const against = ` (${colourPlayed(played)}) against ${levelTitle(played)}`;
    find("#replay-title").replaceChildren(make("bdi", {}, name), against);
    find("a", HTMLAnchorElement, dialog).href = reviewUrlOf(played);
    show(game.discs.length);
    dialog.showModal();
  });
  return button;
}
