/** Ask the computer for a move. It thinks in a worker, so the page never freezes. */

import { needsSolver } from "./ladder.js";
import { unlessAborted, WorkerChannel } from "./worker-channel.js";

/** @import { Position } from "./position.js" */

const channel = new WorkerChannel(new URL("workers/opponent.js", import.meta.url));

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** Only games that need the solver load it. A browser remembers a failed import until a reload. */
const loadSolver = () =>
  import("./solver.js").catch((error) => {
    throw new Error(String(error), { cause: "module" });
  });

/** Get ready for a first question, which will report any failure. @param {number} strategy @param {string} size */
export function warmUp(strategy, size) {
  if (needsSolver(strategy))
    loadSolver().then(
      (solver) => solver.warmUp(size),
      () => {},
    );
  else channel.start(size);
}

/**
 * Rejects as the calls in solver.js do, or with `cause: "module"` if only a reload can help.
 * @param {Position} position
 * @param {number} strategy
 * @param {number} seed
 * @param {AbortSignal} signal
 * @returns {Promise<number>} A column, from 0.
 */
export async function chooseMove(position, strategy, seed, signal) {
  if (!needsSolver(strategy)) {
    return channel.ask({ size: position.size, position: position.key, strategy, seed }, signal);
  }
  const solver = await unlessAborted(loadSolver, signal);
  return solver.moveOf(strategy, position, seed, signal);
}
