/** What the analysis board holds: a game, other moves being tried, and a place in them. */

/** @import { Reading } from "../../engine/notation.js" */

/** What a review needs to know about the game, besides its moves. */
const DETAILS = ["colours", "side", "opponent", "computer", "resigned", "game"];

/** @param {string} link A page's address, or any text that was pasted. */
export function detailsIn(link) {
  const query = new URLSearchParams(link.match(/\?([^\s#]*)/)?.[1]);
  return Object.fromEntries([...query].filter(([name, value]) => value && DETAILS.includes(name)));
}

export class Study {
  /** The game, or the variation being tried. */
  line;
  position;
  /** A game that was begun on this board grows as it is played on. Any other is kept as it came. */
  #grows;

  /** @param {Reading} reading @param {Record<string, string>} details */
  constructor({ game, line, shown }, details) {
    this.game = game;
    this.details = details;
    this.line = line;
    this.position = line.after(shown);
    this.#grows = !game.moves;
  }

  get isTrying() {
    return this.line !== this.game;
  }

  /** How many discs the line shares with the game. */
  get shared() {
    const differs = [...this.line.moves].findIndex((move, at) => move !== this.game.moves[at]);
    return differs < 0 ? this.line.discs.length : differs;
  }

  /** The address's parameters, apart from the details. */
  get query() {
    const discs = this.position.discs.length;
    return {
      ...(this.game.moves && { pos: this.game.moves }),
      ...(this.isTrying && { try: this.line.moves }),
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
    if (this.#grows && this.position.moves === this.game.moves) this.game = next;
    if (this.game.moves.startsWith(next.moves)) this.line = this.game;
    else if (!this.line.moves.startsWith(next.moves)) this.line = next;
    this.position = next;
  }

  /** To where the variation left it. */
  backToGame() {
    const discs = this.shared;
    this.line = this.game;
    this.go(discs);
  }
}
