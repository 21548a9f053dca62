/** Exact answers, from the solver in its worker. */

import { config, siteUrl } from "../platform/config.js";
import { make } from "../platform/dom.js";
import { WorkerChannel } from "./worker-channel.js";

/** @import { Position } from "./position.js" */

const { solver: facts } = config;
const bar = make("progress", { max: "1" });
const banner = make("label", { id: "download", hidden: "" }, "Getting the opening book… ", bar);
document.querySelector("main")?.append(banner);

const line = new WorkerChannel(new URL("./workers/solver.js", import.meta.url), ({ progress }) => {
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

/** @param {string} name @param {Position} position @param {number[]} rest @param {boolean} reports */
async function ask(name, position, rest, reports) {
  const asked = round;
  if (needsBook(position)) {
    await fetchBook().catch((error) => (asked === round ? Promise.reject(error) : null));
  }
  const words = [position.key, ...rest];
  const answer = await line.ask({ facts, round: asked, name, words, reports });
  return asked === round ? answer : new Promise(() => {});
}

/**
 * Call an export of the kernel that takes a workspace, a table, a book and a position.
 * @type {(name: string, position: Position, ...rest: number[]) => Promise<number>}
 */
export const search = (name, position, ...rest) => ask(name, position, rest, false);

/**
 * The same, for one that ends with a report to fill.
 * @type {(name: string, position: Position, ...rest: number[]) => Promise<BigInt64Array>}
 */
export const report = (name, position, ...rest) => ask(name, position, rest, true);

/** The score for the side to move. The game may be over. @param {Position} position */
export const scoreOf = (position) => search("score_within", position, -facts.best, facts.best);
