/** Exact answers, from the solver in its worker. */

import { config, siteUrl } from "../config.js";
import { make } from "../dom.js";
import { WorkerLine } from "../worker-line.js";

/** @import { Position } from "../position.js" */

const { solver: facts } = config;
const bar = make("progress", { max: "1" });
const banner = make("label", { id: "download", hidden: "" }, "Getting the opening book… ", bar);
document.querySelector("main")?.append(banner);

const line = new WorkerLine(new URL("../workers/solver.js", import.meta.url), ({ progress }) => {
  if (progress === undefined) return;
  banner.hidden = false;
  bar.value = progress;
});

/** Rises with each cancellation. A question asked before one is never answered. */
let round = 0;

/** Resolves once the worker holds the book: at once, if it already does. */
export async function fetchBook() {
  try {
    await line.ask({ facts, book: siteUrl(facts.book.path) });
  } finally {
    banner.hidden = true;
  }
}

/** Drop every question that has been asked so far. */
export function cancelSearches() {
  line.ask({ facts, round: ++round }).catch(() => {});
}

/** @param {Position} position */
export const needsBook = (position) => position.discs.length <= facts.book.discs;

/**
 * Call an export of the kernel that takes a workspace, a table, a book and a position.
 * @param {string} name
 * @param {Position} position
 * @param {...number} rest
 * @returns {Promise<number>}
 */
export async function search(name, position, ...rest) {
  const asked = round;
  if (needsBook(position)) await fetchBook();
  const answer = await line.ask({ facts, round: asked, name, words: [position.key, ...rest] });
  return asked === round ? answer : new Promise(() => {});
}

/** The score for the side to move. The game may be over. @param {Position} position */
export const scoreOf = (position) => search("score_within", position, -facts.best, facts.best);
