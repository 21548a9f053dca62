/** What the solver makes of a move that was played. */

import { data as layout } from "../generated/review.js";
import { nodesFor, report as search } from "./solver.js";

/** @import { Position } from "./position.js" */
/** @typedef {{score: number | null, isChoice: boolean, isAtFault: boolean, fault: string}} Facts Of one move. It has no score if that is too deep to know. */

const NO_REPLY = -1;

/**
 * Judge a game backwards: the late moves are quick, and fill the table for the early ones.
 * @param {Position} game @param {number} index
 * @param {Facts | undefined} next Of the move after it.
 * @param {AbortSignal} signal
 * @returns {Promise<{report: bigint[], facts: Facts}>} See kernel/coach/report.py.
 */
export async function judgeMove(game, index, next, signal) {
  const [move, reply = NO_REPLY] = game.discs.slice(index).map(({ column }) => column);
  const nodes = nodesFor(game, next?.score === null);
  const report = await search("judge_move", game.after(index), [move, reply], signal, nodes);
  const field = (/** @type {string} */ name) => Number(report[layout.report.fields.indexOf(name)]);
  const has = (/** @type {string} */ trait) =>
    Boolean((field("traits") >> layout.traits.indexOf(trait)) & 1);
  const facts = {
    score: layout.verdicts[field("verdict")] === "unknown" ? null : field("score"),
    isChoice: has("choice"),
    isAtFault: has("at fault"),
    fault: layout.faultNames[field("fault")],
  };
  return { report, facts };
}
