/**
 * Exact answers, from the solver in its worker, in the order asked.
 *
 * An aborted call rejects with its signal's reason, and its search stops. Any other failure rejects
 * with an Error whose words are not for players, and asking again tries afresh.
 */

import { config } from "../platform/config.js";
import { WorkerChannel } from "./worker-channel.js";

/** @import { Position } from "./position.js" */

/**
 * @typedef {object} Facts From web/engine_files.py.
 * @property {number} best The highest score.
 */

const facts = /** @type {Facts} */ (/** @type {unknown} */ (config.solver));
const channel = new WorkerChannel(new URL("workers/solver.js", import.meta.url));

/** Load the solver ahead of the first question. */
export const warmUp = () => channel.start();

/**
 * Call an export of the kernel that takes a workspace, a table, a book, a position and the rest.
 * @type {(name: string, position: Position, rest: number[], signal: AbortSignal) => Promise<number>}
 */
export const search = (name, position, rest, signal) =>
  channel.ask({ facts, name, words: [position.key, ...rest], reports: false }, signal);

/**
 * The same, for one that ends with a report to fill.
 * @type {(...question: Parameters<typeof search>) => Promise<BigInt64Array>}
 */
export const report = (name, position, rest, signal) =>
  channel.ask({ facts, name, words: [position.key, ...rest], reports: true }, signal);

/**
 * The score for the side to move. The game may be over.
 * @param {Position} position
 * @param {AbortSignal} signal
 */
export const scoreOf = (position, signal) =>
  search("score_within", position, [-facts.best, facts.best], signal);
