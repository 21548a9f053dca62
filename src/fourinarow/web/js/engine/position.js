/** A game so far, as the kernel describes it. No rule of the game is written here. */

import { config } from "../platform/config.js";
import { Kernel } from "./kernel.js";

/** @typedef {0 | 1} Side The first player or the second. */
/** @typedef {{column: number, row: number}} Cell From 0, with row 0 at the bottom. */
/** @typedef {Cell & {side: Side}} Disc */

export const SIDE_NAMES = /** @type {const} */ (["first", "second"]);

/** @param {Side} side @returns {Side} */
export const otherSide = (side) => (side ? 0 : 1);

/** @param {unknown} name @returns {Side} */
export const sideNamed = (name) => (name === "second" ? 1 : 0);

/** There once `loadKernel` has finished. @type {Kernel} */
export let kernel;

export async function loadKernel() {
  kernel ??= await Kernel.load();
}

export const COLUMNS = [...Array(config.grid.columns).keys()];

/** @param {bigint} bits @returns {Cell[]} */
export function cellsIn(bits) {
  const { bitsPerColumn } = config.grid;
  return [...bits.toString(2)]
    .reverse()
    .flatMap((digit, bit) =>
      digit === "1" ? [{ column: Math.floor(bit / bitsPerColumn), row: bit % bitsPerColumn }] : [],
    );
}

export class Position {
  /**
   * @param {unknown} moves Columns from 1, such as "4453".
   * @returns {Position | null} Null unless it is a legal game.
   */
  static from(moves) {
    if (typeof moves !== "string" || !/^\d*$/.test(moves)) return null;
    let position = new Position();
    for (const digit of moves) {
      if (!position.canPlay(Number(digit) - 1)) return null;
      position = position.play(Number(digit) - 1);
    }
    return position;
  }

  /** @param {bigint} key @param {Disc[]} discs In the order played. */
  constructor(key = kernel.word("empty_position"), discs = []) {
    this.key = key;
    this.discs = discs;
    this.moves = discs.map((disc) => disc.column + 1).join("");
    /** @type {Side} */
    this.turn = discs.length % 2 ? 1 : 0;
    this.isOver = kernel.number("legal_columns", key) === 0;
    this.winningCells = cellsIn(kernel.word("winning_cells", key));
    this.winner = this.winningCells.length ? otherSide(this.turn) : null;
  }

  /** Whether the side that has just moved threatens to win with its next disc. */
  get isThreatened() {
    return kernel.word("open_threats", this.key) !== 0n;
  }

  /** @param {number} column */
  canPlay(column) {
    return kernel.word("play", this.key, column) !== 0n;
  }

  /** @param {number} column */
  landingRow(column) {
    return kernel.number("landing_row", this.key, column);
  }

  /** @param {number} column */
  play(column) {
    if (!this.canPlay(column)) throw new RangeError(`Column ${column + 1} cannot be played`);
    const disc = { column, row: this.landingRow(column), side: this.turn };
    return new Position(kernel.word("play", this.key, column), [...this.discs, disc]);
  }

  /** The game as it stood after its first discs. @param {number} discs */
  after(discs) {
    return this.discs.slice(0, discs).reduce((so, disc) => so.play(disc.column), new Position());
  }
}

/** The winner's moves from here. @param {Position} position @param {number} score The mover's. */
export const movesToWin = (position, score) =>
  kernel.number("moves_to_win", position.discs.length, score);
