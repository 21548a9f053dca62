/** Where the computer thinks, too briefly to be worth stopping. ../opponent.js is the other end. */

import { Kernel } from "../kernel.js";

/** @param {unknown} error */
const fail = (error) => postMessage({ failure: String(error) });

const loading = Kernel.load();
loading.catch(fail);

/** @param {{position: bigint, strategy: number, seed: number}} question */
async function answer({ position, strategy, seed }) {
  const column = (await loading).number("level_move", position, strategy, seed >>> 0);
  if (column < 0) throw new RangeError(`Strategy ${strategy} has no move in position ${position}`);
  return column;
}

addEventListener("message", ({ data: { id, question } }) => {
  if (question) answer(question).then((column) => postMessage({ id, answer: column }), fail);
});
