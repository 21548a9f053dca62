/** The game screen: the board, the two seats, and what is said about them. */

import { FourBoard } from "./board.js";
import { siteUrl } from "../platform/config.js";
import { find, make, setText } from "../platform/dom.js";
import { otherSide, SIDE_NAMES } from "../engine/position.js";
import { connectMuteButton, playSound } from "./sounds.js";

/** @import { Colour, Mark } from "./board.js" */
/** @import { Position, Side } from "../engine/position.js" */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {Colour} colour
 * @property {Side} side
 * @property {string} [detail] A tally or a level.
 */

/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Seat[]} seats Left, then right.
 * @property {string} status
 * @property {boolean} open Whether a person at this screen may move.
 * @property {Side} [resigned]
 * @property {Side} [viewer] The side of the only person at this screen.
 */

export const DRAW = "It’s a draw. The board is full.";

/** The first player's colour, then the second's. @param {Scene} scene */
export const coloursIn = ({ seats }) => [seatOf(seats, 0).colour, seatOf(seats, 1).colour];

/** Where a game is reviewed. @param {Scene} scene @param {string} [opponent] A level, if any. */
export function reviewUrl(scene, opponent) {
  return siteUrl("review/", {
    pos: scene.position.moves,
    colours: coloursIn(scene).join("-"),
    ...(scene.viewer !== undefined && { side: SIDE_NAMES[scene.viewer] }),
    ...(opponent && { opponent }),
  });
}

/** @param {Seat[]} seats @param {Side} side */
const seatOf = (seats, side) => (seats[0].side === side ? seats[0] : seats[1]);

export class Table {
  board = find("four-board", FourBoard);
  #status = find("#status");
  #log = find("#log");
  /** @type {Position | null} */
  #shown = null;

  constructor() {
    connectMuteButton(find("#mute"));
  }

  /** @param {Scene} scene @param {Mark[]} [marks] */
  show(scene, marks = []) {
    const { position, seats, open, resigned } = scene;
    const isOver = position.isOver || resigned !== undefined;
    const winner = resigned === undefined ? position.winner : otherSide(resigned);
    const colours = coloursIn(scene);
    document.body.dataset.theme = colours.includes("green") ? "pond" : "classic";
    document.body.classList.toggle("over", isOver);
    this.board.show(position, { colours, open, marks });
    this.#announce(scene);
    setText(this.#status, scene.status);

    seats.forEach((seat, index) => {
      const element = find(`#seat-${index}`);
      const lit = isOver ? winner : position.turn;
      element.classList.toggle("active", lit === seat.side);
      find(".disc", HTMLElement, element).dataset.colour = seat.colour;
      setText(find(".name", HTMLElement, element), seat.name);
      setText(find(".colour", HTMLElement, element), `plays ${seat.colour}`);
      setText(find(".detail", HTMLElement, element), seat.detail ?? "");
    });
  }

  /** Say something to a screen reader. @param {string} text */
  say(text) {
    this.#log.append(make("p", {}, text));
    if (this.#log.childElementCount > 4) this.#log.firstElementChild?.remove();
  }

  /** Speak and sound the discs that have been played since the last scene. @param {Scene} scene */
  #announce({ position, seats, viewer }) {
    const before = this.#shown?.moves;
    this.#shown = position;
    if (before === undefined || before === position.moves) return;
    if (!position.moves.startsWith(before)) {
      this.say(position.moves ? "Move taken back." : "The board is empty.");
      return;
    }
    for (const { side, column, row } of position.discs.slice(before.length)) {
      this.say(`${seatOf(seats, side).name} played column ${column + 1}, row ${row + 1}.`);
    }
    playSound("drop");
    if (!position.isOver) return;
    if (position.winner === null) playSound("draw");
    else playSound(viewer === undefined || viewer === position.winner ? "win" : "loss");
  }
}
