/** Where the computer thinks, too briefly to be worth stopping. ../opponent.js is the other end. */

import { Kernel } from "../kernel.js";

/** @param {unknown} error */
const fail = (error) => postMessage({ failure: String(error) });

/** @type {Record<string, Promise<Kernel>>} */
const kernels = {};

/** @param {string} size */
function kernelFor(size) {
  kernels[size] ??= Kernel.load(size);
  return kernels[size];
}

/** @param {{size: string, position: bigint, strategy: number, seed: number}} question */
async function answer({ size, position, strategy, seed }) {
  const column = (await kernelFor(size)).number("level_move", position, strategy, seed >>> 0);
  if (column < 0) throw new RangeError(`Strategy ${strategy} has no move in position ${position}`);
  return column;
}

addEventListener("message", ({ data: { id, question, size } }) => {
  if (size) kernelFor(size).catch(fail);
  if (question) answer(question).then((column) => postMessage({ id, answer: column }), fail);
});
