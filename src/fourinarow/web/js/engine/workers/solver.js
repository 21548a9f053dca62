/** Where the solver searches. See ../solver/client.js for the other end. */

import { Kernel } from "../kernel.js";
import { loadBook } from "./book.js";

/** @import { Facts as BookFacts } from "./book.js" */
/** @typedef {{book: BookFacts, unknown: number, memory: Record<string, number>}} Facts */

const TABLE_WORDS = (32 << 20) / 8;
/** A call cannot be interrupted, so searches run in slices of nodes, with a look at the post between. */
const FIRST_SLICE = 500_000n;
const LONGEST_SLICE = 32n * FIRST_SLICE;

const loading = Kernel.load(new URL("../../../solver.wasm", import.meta.url));
loading.catch(() => postMessage({ failed: true }));

/** @type {ReturnType<typeof setUp> | undefined} */
let ready;
/** @type {Promise<void> | undefined} */
let bookLoaded;
let queue = Promise.resolve();
let currentRound = 0;

/** @param {Facts} facts */
async function setUp({ memory, book }) {
  const kernel = await loading;
  const blocks = {
    workspace: kernel.allocate(memory.workspaceWords),
    report: kernel.allocate(memory.reportWords),
    table: kernel.allocate(TABLE_WORDS),
    book: kernel.allocate(book.bytes / 8),
  };
  blocks.workspace.words[0] = BigInt(memory.ownBuckets);
  blocks.table.words[0] = BigInt((TABLE_WORDS - memory.tableExtraWords) / memory.bucketWords);
  return { kernel, ...blocks };
}

/** @param {Facts} facts @param {string} url */
function installBook(facts, url) {
  bookLoaded ??= (async () => {
    const contents = await loadBook(url, facts.book, (progress) => postMessage({ progress }));
    (await ready)?.book.words.set(new BigInt64Array(contents.buffer));
  })().catch((error) => {
    bookLoaded = undefined;
    throw error;
  });
  return bookLoaded;
}

/** @param {{facts: Facts, round: number, name: string, words: bigint[], reports: boolean}} question */
async function answer({ facts, round, name, words, reports }) {
  ready ??= setUp(facts);
  const { kernel, workspace, table, book, report } = await ready;
  for (let slice = FIRST_SLICE; round >= currentRound; slice *= slice < LONGEST_SLICE ? 2n : 1n) {
    workspace.words[facts.memory.nodeLimit] = workspace.words[facts.memory.nodes] + slice;
    const found = kernel.number(
      name,
      workspace,
      table,
      book,
      ...words,
      ...(reports ? [report] : []),
    );
    if (found !== facts.unknown) return reports ? report.words.slice() : found;
    postMessage({ searching: true });
    await new Promise((resolve) => setTimeout(resolve));
  }
  return null;
}

addEventListener("message", ({ data }) => {
  const { id } = data;
  ready ??= setUp(data.facts);
  currentRound = Math.max(currentRound, data.round ?? 0);
  if (data.book) {
    installBook(data.facts, data.book).then(
      () => postMessage({ id }),
      (error) => postMessage({ id, problem: error.message }),
    );
  } else if (data.name) {
    queue = queue
      .then(async () => postMessage({ id, answer: await answer(data) }))
      .catch(() => postMessage({ failed: true }));
  } else {
    postMessage({ id });
  }
});
