/** Ask the computer for a move. It thinks in a worker, so the page never freezes. */

import { WorkerChannel } from "./worker-channel.js";

/** @import { Position } from "./position.js" */

const line = new WorkerChannel(new URL("workers/opponent.js", import.meta.url));

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** Long enough for the person's disc to land, and for the second half of a double click to pass. */
export const pause = () => new Promise((resolve) => setTimeout(resolve, 500));

/** In place of a kernel player, for the level that asks the solver. */
const SOLVER = -1;

/** @type {Promise<typeof import("./solver.js")> | undefined} */
let solverLoaded;

/** Only games that need the solver load it. One promise serves all, which keeps calls in order. */
function loadSolver() {
  solverLoaded ??= import("./solver.js").catch(() => {
    // A browser remembers a failed import, so only a reload can try again.
    throw new Error("The solver did not load. Check your connection.", { cause: "module" });
  });
  return solverLoaded;
}

/** Get ready for a first question. @param {number} player */
export function warmUp(player) {
  if (player === SOLVER)
    loadSolver()
      .then((solver) => solver.fetchBook())
      .catch(() => {});
  else line.start();
}

/**
 * @param {Position} position
 * @param {number} player
 * @param {number} seed
 * @returns {Promise<number>} A column, from 0.
 */
export async function chooseMove(position, player, seed) {
  if (player !== SOLVER) return line.ask({ position: position.key, player, seed });
  const solver = await loadSolver();
  return solver.search("perfect_move", position, seed);
}

/** Give up a search that nobody is waiting for any more. @param {number} player */
export function stopThinking(player) {
  if (player === SOLVER)
    loadSolver()
      .then((solver) => solver.cancelSearches())
      .catch(() => {});
}
