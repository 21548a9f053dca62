/**
 * <four-board>: draws a Position and reports the columns chosen. It knows no rules.
 *
 * Back to front: the discs, the rack's face, the rings that mark cells, the column buttons.
 * With role="img" it is a diagram, and has no buttons.
 */

import { CLASSIC, colourWord } from "../engine/colours.js";
import { gridOf } from "../engine/sizes.js";
import { drawIfChanged, isPageKey, make } from "../platform/dom.js";
import { asciiDigits, formatList, sentences, t } from "../platform/messages.js";
import { makeRack, setGrid } from "./rack.js";

/** @import { Cell, Position } from "../engine/position.js" */
/** @import { Colour } from "../engine/colours.js" */
/**
 * @typedef {Cell & {kind: "play" | "danger" | "line", to?: Cell}} Mark A playable hole that is good
 *   to play in, a hole where the other side would win, or an outline from this cell `to` another.
 */

/** @param {HTMLElement} element @param {Cell} cell */
function placed(element, { column, row }) {
  element.style.setProperty("--column", String(column));
  element.style.setProperty("--row", String(row));
  return element;
}

/** @param {Cell & {kind: string, to?: Cell}} mark */
function makeRing({ kind, to, ...cell }) {
  const ring = placed(make("span", { class: `ring ${kind}` }), cell);
  if (to) {
    const [across, down] = [to.column - cell.column, cell.row - to.row];
    ring.style.setProperty("--length", String(Math.hypot(across, down)));
    ring.style.setProperty("--angle", `${Math.atan2(down, across)}rad`);
  }
  return ring;
}

/** Columns across and rows up. */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The strokes that join the winning discs. Every four has the last disc in it. @param {Position} position */
function strokesThrough({ winningCells, discs }) {
  /** @param {Cell} from @param {number} across @param {number} up @returns {Cell} */
  function endOf(from, across, up) {
    const next = winningCells.find(
      ({ column, row }) => column === from.column + across && row === from.row + up,
    );
    return next ? endOf(next, across, up) : from;
  }
  if (!winningCells.length) return [];
  const last = discs[discs.length - 1];
  return DIRECTIONS.flatMap(([across, up]) => {
    const [from, to] = [endOf(last, -across, -up), endOf(last, across, up)];
    const steps = across ? to.column - from.column : to.row - from.row;
    return steps < 3 ? [] : [{ ...from, to, kind: "four" }];
  });
}

/**
 * What a screen reader says of a column.
 * @param {number} column @param {Colour[]} stack From the bottom. @param {boolean} isFull @param {Mark[]} marks @param {string} [note]
 */
function describeColumn(column, stack, isFull, marks, note) {
  const discs = stack.length ? formatList(stack.map(colourWord), "unit") : "";
  const values = { column: column + 1, discs };
  const filled = isFull
    ? t("Column {column}, full, from the bottom: {discs}.", values)
    : t("Column {column}, from the bottom: {discs}.", values);
  const rings = marks
    .filter((mark) => mark.column === column && mark.kind !== "line")
    .map(({ kind, row }) =>
      kind === "play" ? t("The ring is here.") : t("Danger on row {row}.", { row: row + 1 }),
    );
  return sentences(stack.length ? filled : t("Column {column}, empty.", values), note, ...rings);
}

/**
 * The digit that a key types, or else the one printed on it: AZERTY types it only with Shift.
 * @param {KeyboardEvent} event
 */
const digitOf = ({ key, code, shiftKey }) =>
  Number(/^\d$/.exec(asciiDigits(key))?.[0] ?? (!shiftKey && /^Digit(\d)/.exec(code)?.[1]));

export class FourBoard extends HTMLElement {
  /** Called with the column that the person chooses. @type {(column: number) => void} */
  onDrop = () => {};
  #discs = make("div", { class: "discs" });
  #rings = make("div", { class: "rings" });
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #current = 0;

  /**
   * @param {Position} position
   * @param {{colours?: Colour[], open?: boolean, marks?: Mark[], isSlip?: boolean, notes?: string[]}} [options]
   *   `open` says that the person may move, and so should see a ghost disc.
   *   `notes` go in the columns' names, for a screen reader.
   */
  show(position, { colours = CLASSIC, open = false, marks = [], isSlip = false, notes = [] } = {}) {
    if (!this.#discs.isConnected) this.#listen();
    const isNew = !this.#discs.isConnected || this.dataset.size !== position.size;
    if (isNew) this.#build(position);
    this.#drawDiscs(position, colours, !isNew);
    this.#drawRings(position, marks, isSlip);
    this.#describeColumns(position, colours, open, notes, marks);
    this.dataset.moves = position.moves;
    this.classList.toggle("won", position.winner !== null);
  }

  get #isDiagram() {
    return this.getAttribute("role") === "img";
  }

  /** @param {Position} position */
  #build({ size, columns }) {
    this.dataset.size = size;
    setGrid(this, size);
    this.#discs.replaceChildren();
    this.replaceChildren(this.#discs, makeRack(size), this.#rings);
    if (this.#isDiagram) return;

    this.#buttons = columns.map((column) => {
      const button = make("button", { type: "button" }, make("span", { class: "disc ghost" }));
      button.addEventListener("click", () => this.onDrop(column));
      button.addEventListener("focus", () => this.#makeCurrent(column));
      return button;
    });
    this.append(make("div", { class: "columns" }, ...this.#buttons));
    this.#makeCurrent(columns.length >> 1);
    this.setAttribute(
      "aria-label",
      t("Board. Keys 1 to {last} drop a disc.", { last: columns.length }),
    );
  }

  #listen() {
    if (this.#isDiagram) return;
    // A touch leaves :hover on, which would leave the ghost behind.
    for (const type of /** @type {const} */ (["pointerdown", "pointermove"])) {
      this.addEventListener(type, (event) => {
        this.dataset.input = event.pointerType === "touch" ? "touch" : "pointer";
      });
    }
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {Position} position @param {Colour[]} colours @param {boolean} animate */
  #drawDiscs({ discs, moves, size }, colours, animate) {
    const drawn = /** @type {HTMLCollectionOf<HTMLElement>} */ (this.#discs.children);
    const before = this.dataset.moves ?? "";
    let kept = 0;
    while (kept < drawn.length && before[kept] === moves[kept]) kept++;
    while (drawn.length > kept) drawn[kept].remove();

    const falls = animate && discs.length - kept <= 2;
    for (const disc of discs.slice(kept)) {
      const element = placed(make("span", { class: falls ? "disc falling" : "disc" }), disc);
      const height = gridOf(size).rows - disc.row;
      element.style.setProperty("--fall-time", `${Math.round(190 * Math.sqrt(height))}ms`);
      this.#discs.append(element);
    }
    discs.forEach((disc, index) => {
      drawn[index].dataset.colour = colours[disc.side];
    });
  }

  /** @param {Position} position @param {Mark[]} marks @param {boolean} isSlip */
  #drawRings(position, marks, isSlip) {
    const { discs, winningCells, moves, size } = position;
    const rings = [
      ...marks,
      ...discs.slice(-1).map((cell) => ({ ...cell, kind: isSlip ? "last slip" : "last" })),
      ...strokesThrough(position),
    ];
    drawIfChanged(this.#rings, [moves, size, marks, isSlip], () => {
      this.#rings.replaceChildren(...rings.map(makeRing));
      discs.forEach(({ column, row }, index) => {
        const wins = winningCells.some((cell) => cell.column === column && cell.row === row);
        this.#discs.children[index].classList.toggle("winning", wins);
      });
    });
  }

  /** @param {Position} position @param {Colour[]} colours @param {boolean} open @param {string[]} notes @param {Mark[]} marks */
  #describeColumns(position, colours, open, notes, marks) {
    this.#buttons.forEach((button, column) => {
      const stack = position.discs.filter((disc) => disc.column === column);
      const stackColours = stack.map((disc) => colours[disc.side]);
      const isFull = stack.length === gridOf(position.size).rows;
      button.setAttribute(
        "aria-label",
        describeColumn(column, stackColours, isFull, marks, notes[column]),
      );
      button.classList.toggle("open", open && position.canPlay(column));
      const ghost = /** @type {HTMLElement} */ (button.firstElementChild);
      placed(ghost, { column: 0, row: position.landingRow(column) });
      ghost.dataset.colour = colours[position.turn];
    });
  }

  /** The board is one stop for Tab; the arrow keys move within it. @param {number} column */
  #makeCurrent(column) {
    this.#current = column;
    this.#buttons.forEach((button, index) => {
      button.tabIndex = index === column ? 0 : -1;
    });
  }

  /** Show that a column takes no more discs. @param {number | null} column */
  markFull(column) {
    this.#buttons.forEach((button, index) => {
      button.classList.toggle("full", index === column);
    });
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#buttons[this.#current]?.focus(options);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    this.dataset.input = "keys";
    const focused = this.contains(document.activeElement);
    if (!(focused || isPageKey(event)) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!this.offsetParent) return;

    // Where the arrows also walk through a game, they pick a column only from inside the board.
    const ownsArrows = focused || !this.hasAttribute("data-shares-arrows");
    const step = ownsArrows && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const column = digitOf(event) - 1;
    if (step) {
      this.#buttons.at((this.#current + (focused ? step : 0)) % this.#buttons.length)?.focus();
    } else if (this.#buttons[column]) {
      this.#buttons[column].focus();
      if (!event.repeat) this.onDrop(column);
    } else if (!(focused && event.repeat && event.key === "Enter")) {
      return;
    }
    event.preventDefault();
  }
}

customElements.define("four-board", FourBoard);
