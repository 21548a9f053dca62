/**
 * Exact answers, from the solver in its worker, in the order asked.
 *
 * An aborted call rejects with its signal's reason, and its search stops. Any other failure rejects
 * with an Error whose words are not for players, and asking again tries afresh.
 */

import { config } from "../platform/config.js";
import { CLASSIC_SIZE } from "./sizes.js";
import { WorkerChannel } from "./worker-channel.js";

/** @import { Position } from "./position.js" */

/** From web/engine_files.py. */
const facts = config.solver;
const channel = new WorkerChannel(new URL("workers/solver.js", import.meta.url));

/** What says only as much as looking ahead proves, when a search has reached its bound. @type {Record<string, string>} */
const BY_LOOKING = { judge_move: "judge_by_looking", hint: "hint_by_looking" };

/** Load the solver ahead of the first question. @param {string} size */
export const warmUp = (size) => channel.start(size);

/** The bound on a search, as in coach/reviews.py. @param {Position} position */
export function nodesFor({ size }, isLikelyTooDeep = false) {
  if (size === CLASSIC_SIZE) return Infinity;
  return isLikelyTooDeep ? facts.nodesOnceTooDeep : facts.mostNodes;
}

/** See workers/solver.js. @param {string} name @param {Position} position @param {number[]} rest @param {object} how @param {AbortSignal} signal */
const ask = (name, { size, key }, rest, how, signal) =>
  channel.ask({ facts, size, name, words: [key, ...rest], ...how }, signal);

/** @type {(strategy: number, position: Position, seed: number, signal: AbortSignal) => Promise<number>} */
export const moveOf = (strategy, position, seed, signal) =>
  ask("solver_move", position, [strategy, seed >>> 0], { nodes: Infinity }, signal);

/**
 * Call an export of the kernel that searches a position, and ends with a report to fill.
 * @type {(name: string, position: Position, rest: number[], signal: AbortSignal, nodes?: number) => Promise<bigint[]>}
 */
export const report = (name, position, rest, signal, nodes = nodesFor(position)) =>
  ask(name, position, rest, { nodes, reports: true, otherwise: BY_LOOKING[name] }, signal);

/**
 * The score for the side to move, or null if that is too deep to know. The game may be over.
 * @type {(position: Position, signal: AbortSignal, nodes?: number) => Promise<number | null>}
 */
export const scoreOf = (position, signal, nodes = nodesFor(position)) =>
  ask("score_within", position, [-facts.best, facts.best], { nodes }, signal);
