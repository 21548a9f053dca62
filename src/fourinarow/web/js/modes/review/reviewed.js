/** A game under review, as kernel/coach/game.py lays it out, and the cards that the kernel makes of it. */

import { judgeMove } from "../../engine/judging.js";
import { data as layout } from "../../generated/review.js";
import { call, cardFrom, loadCoach } from "../coach.js";

/** @import { Position, Side } from "../../engine/position.js" */
/** @import { Who } from "../../screen/scene.js" */
/** @import { Report } from "../coach.js" */
/** @import { Facts } from "../../engine/judging.js" */

const NONE = -1;

/** @param {number} index */
const reportAt = (index) => layout.game.reports + index * layout.report.words;

export class Reviewed {
  /** By move. They arrive from the last to the first. @type {Facts[]} */
  facts = [];
  /** @type {bigint[]} */
  #words = Array(layout.game.words).fill(0n);
  #game;
  #who;

  /**
   * @param {Position} game @param {Who} who
   * @param {number} start The discs that were there before the players took over.
   * @param {Side | null} quitter @param {string | null} how
   */
  constructor(game, who, start, quitter, how) {
    this.#game = game;
    this.#who = who;
    this.start = start;
    /** @type {Record<string, number>} */
    const fields = {
      discs: game.discs.length,
      start,
      viewer: who.viewer ?? NONE,
      quitter: quitter ?? NONE,
      how: Math.max(layout.quits.indexOf(how ?? ""), 0),
    };
    Object.assign(
      this.#words,
      layout.game.fields.map((name) => BigInt(fields[name])),
    );
  }

  /** @param {number} index @returns {Report} */
  report(index) {
    return this.#words.slice(reportAt(index), reportAt(index + 1));
  }

  /** @param {number} index @param {AbortSignal} signal */
  async judge(index, signal) {
    const [{ report, facts }] = await Promise.all([
      judgeMove(this.#game, index, this.facts[index + 1], signal),
      loadCoach(this.#game.size),
    ]);
    this.#words.splice(reportAt(index), report.length, ...report);
    this.facts[index] = facts;
  }

  /** Once every move is judged. Gives the number of discs to open on. */
  tellStory() {
    const index = call("tell_story", [], this.#words);
    return index === NONE ? this.#game.discs.length : index + 1;
  }

  /** @param {"move" | "label" | "step"} kind @param {...number} rest The move's index, and for a step its number. */
  card(kind, ...rest) {
    return cardFrom(`${kind}_card`, [this.#words, ...rest], this.#who, layout.phrases);
  }
}
