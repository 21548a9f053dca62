/** Where the solver searches. ../solver.js is the other end. */

import { Kernel } from "../kernel.js";
import { loadBook } from "./book.js";

/** @typedef {{unknown: number, bookWords: number, memory: Record<string, number>}} Facts */
/** @typedef {{facts: Facts, name: string, words: bigint[], reports: boolean}} Question */

const TABLE_WORDS = (32 << 20) / 8;
/** A call cannot be interrupted, so searches run in slices of nodes, with a look at the post between. */
const FIRST_SLICE = 500_000n;
const LONGEST_SLICE = 32n * FIRST_SLICE;

/** @param {unknown} error */
const fail = (error) => postMessage({ failure: String(error) });

const loading = Promise.all([
  Kernel.load(new URL("../../../solver.wasm", import.meta.url)),
  loadBook(),
]);
loading.catch(fail);

/** @type {ReturnType<typeof setUp> | undefined} */
let ready;
let queue = Promise.resolve();
/** The questions that are neither answered nor withdrawn. @type {Set<number>} */
const wanted = new Set();

/** @param {Facts} facts */
async function setUp({ memory, bookWords }) {
  const [kernel, contents] = await loading;
  // The kernel follows the offsets in a book without checking them.
  if (contents.length !== bookWords) throw new RangeError("book.bin has the wrong length");
  const blocks = {
    workspace: kernel.allocate(memory.workspaceWords),
    report: kernel.allocate(memory.reportWords),
    table: kernel.allocate(TABLE_WORDS),
    book: kernel.allocate(bookWords),
  };
  blocks.table.words[0] = BigInt((TABLE_WORDS - memory.tableExtraWords) / memory.bucketWords);
  blocks.book.words.set(contents);
  return { kernel, ...blocks };
}

/** @param {number} id @param {Question} question */
async function answer(id, { facts, name, words, reports }) {
  ready ??= setUp(facts);
  const { kernel, workspace, table, book, report } = await ready;
  const rest = reports ? [...words, report] : words;
  for (let slice = FIRST_SLICE; wanted.has(id); slice *= slice < LONGEST_SLICE ? 2n : 1n) {
    workspace.words[facts.memory.nodeLimit] = workspace.words[facts.memory.nodes] + slice;
    const found = kernel.number(name, workspace, table, book, ...rest);
    if (found !== facts.unknown) {
      wanted.delete(id);
      return postMessage({ id, answer: reports ? report.words.slice() : found });
    }
    postMessage({ searching: true });
    await new Promise((resolve) => setTimeout(resolve));
  }
}

addEventListener("message", ({ data: { id, question, withdrawn } }) => {
  if (withdrawn) {
    wanted.delete(id);
  } else {
    wanted.add(id);
    queue = queue.then(() => answer(id, question)).catch(fail);
  }
});
