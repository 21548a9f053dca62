/** Where the solver searches. ../solver.js is the other end. */

import { CLASSIC_SIZE, Kernel } from "../kernel.js";
import { loadBook } from "./book.js";

/** @typedef {{unknown: number, bookWords: number, memory: Record<string, number>}} Facts */
/**
 * @typedef {object} Question
 * @property {Facts} facts
 * @property {string} size
 * @property {string} name An export that takes a workspace, a table, a book and then the words.
 * @property {(bigint | number)[]} words
 * @property {number} nodes The most to search. The answer is then null.
 * @property {boolean} [reports] Whether it ends with a report to fill, which is the answer.
 * @property {string} [otherwise] An export that fills the report with no search, in place of null.
 */

const TABLE_BYTES = 32 << 20;
/** A call cannot be interrupted, so searches run in slices of nodes, with a look at the post between. */
const FIRST_SLICE = 500_000;
const LONGEST_SLICE = 32 * FIRST_SLICE;

/** @param {unknown} error */
const fail = (error) => postMessage({ failure: String(error) });

/** For one size at a time, as each has a table. @type {{size: string, files: Promise<[Kernel, BigInt64Array | null]>, ready?: ReturnType<typeof setUp>} | undefined} */
let loaded;
let queue = Promise.resolve();
/** The questions that are neither answered nor withdrawn. @type {Set<number>} */
const wanted = new Set();

/** @param {string} size */
function load(size) {
  if (loaded?.size !== size) {
    const book = size === CLASSIC_SIZE ? loadBook() : null;
    loaded = { size, files: Promise.all([Kernel.load(size, "solver"), book]) };
  }
  return loaded;
}

/** @param {Facts} facts @param {[Kernel, BigInt64Array | null]} files */
function setUp({ memory, bookWords }, [kernel, contents]) {
  // The kernel follows the offsets in a book without checking them.
  if (contents && contents.length !== bookWords)
    throw new RangeError("book.bin has the wrong length");
  const blocks = {
    workspace: kernel.allocate(memory.workspaceWords),
    report: kernel.allocate(memory.reportWords),
    table: kernel.allocate(TABLE_BYTES / kernel.wordBytes),
    book: kernel.allocate(contents?.length ?? 1),
  };
  blocks.table.write([(blocks.table.count - memory.tableExtraWords) / memory.bucketWords]);
  if (contents) blocks.book.view.set(contents);
  return { kernel, ...blocks };
}

/** @param {number} id @param {Question} question */
async function answer(id, { facts, size, name, words, nodes, reports, otherwise }) {
  const own = load(size);
  own.ready ??= setUp(facts, await own.files);
  const { kernel, workspace, table, book, report } = own.ready;
  const rest = reports ? [...words, report] : words;
  let [found, left] = [facts.unknown, nodes];
  for (let slice = FIRST_SLICE; left && wanted.has(id); slice *= slice < LONGEST_SLICE ? 2 : 1) {
    const [[searched], allowed] = [workspace.read(1, facts.memory.nodes), Math.min(slice, left)];
    workspace.write([searched + BigInt(allowed)], facts.memory.nodeLimit);
    found = kernel.number(name, workspace, table, book, ...rest);
    if (found !== facts.unknown) break;
    left -= allowed;
    postMessage({ searching: true });
    await new Promise((resolve) => setTimeout(resolve));
  }
  if (!wanted.delete(id)) return;
  if (found === facts.unknown && otherwise) found = kernel.number(otherwise, ...rest);
  const known = reports ? report.read(report.count) : found;
  postMessage({ id, answer: found === facts.unknown ? null : known });
}

addEventListener("message", ({ data: { id, question, size } }) => {
  if (size) load(size).files.catch(fail);
  else if (!question) wanted.delete(id);
  else {
    wanted.add(id);
    queue = queue.then(() => answer(id, question)).catch(fail);
  }
});
