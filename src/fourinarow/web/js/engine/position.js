/** A game so far, as the kernel describes it. No rule of the game is written here. */

import { Kernel } from "./kernel.js";
import { CLASSIC_SIZE, gridOf } from "./sizes.js";

/** @typedef {0 | 1} Side The first player or the second. */
/** @typedef {{column: number, row: number}} Cell From 0, with row 0 at the bottom. */
/** @typedef {Cell & {side: Side}} Disc */

export const SIDE_NAMES = /** @type {const} */ (["first", "second"]);

/** @param {Side} side @returns {Side} */
export const otherSide = (side) => (side ? 0 : 1);

/** @param {unknown} name @returns {Side} */
export const sideNamed = (name) => (name === "second" ? 1 : 0);

/** @type {Map<string, Kernel>} */
const kernels = new Map();

/** The one for 7x6, which alone has puzzles and points. It is there once loaded. @type {Kernel} */
export let kernel;

/** Callers share one attempt, and after a failure the next one tries again. @type {Record<string, Promise<Kernel> | undefined>} */
const attempts = {};

export async function loadKernel(size = CLASSIC_SIZE) {
  attempts[size] ??= Kernel.load(size).catch((error) => {
    delete attempts[size];
    throw error;
  });
  kernels.set(size, await attempts[size]);
  if (size === CLASSIC_SIZE) kernel = kernelFor(size);
}

/** @param {string} size */
export const isLoaded = (size) => kernels.has(size);

/** @param {string} size */
export function kernelFor(size) {
  const found = kernels.get(size);
  if (!found) throw new Error(`The kernel for ${size} has not been loaded`);
  return found;
}

/** @param {bigint} bits @param {string} size @returns {Cell[]} */
export function cellsIn(bits, size) {
  const { bitsPerColumn } = gridOf(size);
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
  static from(moves, size = CLASSIC_SIZE) {
    if (typeof moves !== "string" || !/^\d*$/.test(moves)) return null;
    let position = new Position(size);
    for (const digit of moves) {
      if (!position.canPlay(Number(digit) - 1)) return null;
      position = position.play(Number(digit) - 1);
    }
    return position;
  }

  /** @param {string} size Its kernel must be loaded. @param {bigint} key @param {Disc[]} discs In the order played. */
  constructor(size = CLASSIC_SIZE, key = kernelFor(size).word("empty_position"), discs = []) {
    this.size = size;
    this.key = key;
    this.discs = discs;
    this.moves = discs.map((disc) => disc.column + 1).join("");
    /** @type {Side} */
    this.turn = discs.length % 2 ? 1 : 0;
    this.isOver = this.#ask("legal_columns") === 0n;
    this.winningCells = this.cells("winning_cells");
    this.winner = this.winningCells.length ? otherSide(this.turn) : null;
  }

  /** @param {string} name An export that takes a position. @param {...number} rest */
  #ask(name, ...rest) {
    return kernelFor(this.size).word(name, this.key, ...rest);
  }

  /** @param {string} name An export that gives some of a position's cells. */
  cells(name) {
    return cellsIn(this.#ask(name), this.size);
  }

  /** Every column, from 0. */
  get columns() {
    return [...Array(gridOf(this.size).columns).keys()];
  }

  /** Whether the side that has just moved threatens to win with its next disc. */
  get isThreatened() {
    return this.#ask("open_threats") !== 0n;
  }

  /** @param {number} column */
  canPlay(column) {
    return this.#ask("play", column) !== 0n;
  }

  /** @param {number} column */
  landingRow(column) {
    return Number(this.#ask("landing_row", column));
  }

  /** @param {number} column */
  play(column) {
    if (!this.canPlay(column)) throw new RangeError(`Column ${column + 1} cannot be played`);
    const disc = { column, row: this.landingRow(column), side: this.turn };
    return new Position(this.size, this.#ask("play", column), [...this.discs, disc]);
  }

  /** The game as it stood after its first discs. @param {number} discs */
  after(discs) {
    const played = this.discs.slice(0, discs);
    return played.reduce((so, disc) => so.play(disc.column), new Position(this.size));
  }
}

/** A record's or a room's board; the empty one if its moves are not legal. @param {{moves: string, size?: string}} game */
export const positionIn = ({ moves, size }) => Position.from(moves, size) ?? new Position(size);

/** The winner's moves from here. @param {Position} position @param {number} score The mover's. */
export const movesToWin = ({ size, discs }, score) =>
  kernelFor(size).number("moves_to_win", discs.length, score);
