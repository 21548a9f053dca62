/** What the analysis board holds: a game, every try at other moves, and a place in them. */

import { NotationError, readGame } from "../../engine/notation.js";
import { sizeField } from "../../engine/sizes.js";

/** @import { Reading } from "../../engine/notation.js" */
/** @import { Position } from "../../engine/position.js" */
/** @typedef {{line: Position, from: number, branches: Branch[]}} Branch A line, the discs that it shares with its parent, and the lines that leave it. */

/** What a review needs to know about the game, besides its moves. */
const DETAILS = ["colours", "side", "opponent", "computer", "resigned", "from", "game"];

/** @param {string} link A page's address, or any text that was pasted. */
const queryIn = (link) => new URLSearchParams(link.match(/\?([^\s#]*)/)?.[1]);

/** @param {Position} one @param {Position} other */
function discsShared(one, other) {
  const differs = [...one.moves].findIndex((move, at) => move !== other.moves[at]);
  return differs < 0 ? one.discs.length : differs;
}

/** @param {Position} line @param {Position} position */
const passesThrough = (line, position) => line.moves.startsWith(position.moves);

/** A damaged try is left out, and the rest are kept. @param {string} link @param {Position} game */
function triesIn(link, game) {
  const written = (queryIn(link).get("tries") ?? "").split("_");
  return written.flatMap((each) => {
    const [, shared, rest] = each.match(/^(\d+)-(\d+)$/) ?? [];
    if (!rest || Number(shared) > game.discs.length) return [];
    try {
      return [readGame(game.moves.slice(0, Number(shared)) + rest, game.size).game];
    } catch (error) {
      if (error instanceof NotationError) return [];
      throw error;
    }
  });
}

export class Study {
  /** Oldest first. None is the beginning of another, or of the game. @type {Position[]} */
  tries = [];
  /** @type {Record<string, string>} */
  details = {};
  /** The game, or the try that is being looked at. */
  line;
  position;

  /**
   * @param {Position} game
   * @param {boolean} [grows] A game that was begun on this board grows as it is played on. Any other is kept as it came.
   */
  constructor(game, grows = false) {
    this.game = game;
    this.grows = grows || !game.moves;
    this.line = game;
    this.position = game;
  }

  /** Add what a link to this game holds, and go to its place. @param {Reading} reading @param {string} link */
  open({ line, shown }, link) {
    for (const [name, value] of queryIn(link)) {
      if (value && DETAILS.includes(name)) this.details[name] = value;
    }
    for (const each of [...triesIn(link, this.game), line]) this.line = this.#keep(each);
    this.go(shown);
  }

  get isTrying() {
    return this.line !== this.game;
  }

  /** How many discs the line shares with the game. */
  get shared() {
    return discsShared(this.line, this.game);
  }

  /** The game, with each try under the first line that it follows furthest. */
  get tree() {
    /** @type {Branch[]} */
    const all = [{ line: this.game, from: 0, branches: [] }];
    for (const line of this.tries) {
      const shares = all.map((each) => discsShared(line, each.line));
      const branch = { line, from: Math.max(...shares), branches: [] };
      const { branches } = all[shares.indexOf(branch.from)];
      branches.push(branch);
      branches.sort((one, other) => one.from - other.from);
      all.push(branch);
    }
    return all[0];
  }

  /** The address's parameters, apart from the details. */
  get query() {
    const discs = this.position.discs.length;
    // Hosts refuse a long address, so the moves that a try shares with the game are only counted.
    const tries = this.tries.map((line) => {
      const shared = discsShared(line, this.game);
      return `${shared}-${line.moves.slice(shared)}`;
    });
    return {
      ...(this.game.moves && { pos: this.game.moves }),
      ...sizeField(this.game.size),
      ...(this.isTrying && { try: this.line.moves }),
      ...(this.tries.some((line) => line !== this.line) && { tries: tries.join("_") }),
      ...(discs < this.line.discs.length && { at: String(discs) }),
    };
  }

  /** @param {number} discs */
  go(discs) {
    this.position = this.line.after(discs);
  }

  /** @param {number} column */
  play(column) {
    const next = this.position.play(column);
    const isNew = !this.tries.some((line) => passesThrough(line, next));
    if (this.grows && isNew && this.position.moves === this.game.moves) this.game = next;
    this.line = this.#keep(next);
    this.position = next;
  }

  /** To the end of a try, or to where the last one left the game. @param {Position} line */
  visit(line) {
    const discs = line === this.game ? this.shared : line.discs.length;
    this.line = line;
    this.go(discs);
  }

  /** The line that passes through a position, which is lengthened or made if need be. @param {Position} position */
  #keep(position) {
    const lines = [this.game, this.line, ...this.tries];
    const known = lines.find((line) => passesThrough(line, position));
    if (known) return known;
    const shorter = this.tries.findIndex((line) => passesThrough(position, line));
    this.tries[shorter < 0 ? this.tries.length : shorter] = position;
    return position;
  }
}
