import { showPager } from "../views/pager.js";
import { colourPlayed, levelTitle, replayButton } from "../views/replay.js";
import { asApiError, call } from "../platform/api.js";
import { count, find, make, setText } from "../platform/dom.js";
import { showOutbox } from "../profile/outbox-note.js";
import { startPage } from "../views/masthead.js";
import { identity } from "../profile/settings.js";
import { RecordStore } from "../platform/storage.js";

/** @import { RankedGame } from "../views/replay.js" */
/** @typedef {{rank: ?number, name: string, points: number, best: ?(RankedGame & {discs: number})}} Entry */
/** @typedef {{entries: Entry[], you: ?Entry, page: number, pages: number}} Leaderboard */

/** @param {any} entry */
const isEntry = (entry) =>
  typeof entry.name === "string" &&
  Number.isFinite(entry.points) &&
  (entry.best === null || typeof entry.best.moves === "string");

/** The last first page seen of each list. @type {RecordStore<Leaderboard & {fetched_at: number}>} */
const copies = new RecordStore(
  "leaderboard",
  (copy) =>
    copy.entries.every(isEntry) &&
    (copy.you === null || isEntry(copy.you)) &&
    Number.isFinite(copy.fetched_at),
);
const filters = find("#filters", HTMLFormElement);
let shownPage = 1;
let requests = 0;

/** @param {number} moment */
function ageOf(moment) {
  const minutes = Math.floor((Date.now() - moment) / 60_000);
  if (minutes < 1) return "less than a minute";
  if (minutes < 120) return count(minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? count(hours, "hour") : count(Math.floor(hours / 24), "day");
}

/** @param {Entry} entry */
function row({ rank, name, points, best }) {
  const isYou = name === identity.get()?.name;
  const detail = best && make("small", {}, `${best.discs} discs, ${colourPlayed(best)}`);
  return make(
    "tr",
    isYou ? { class: "you" } : {},
    make("td", {}, make("span", { "data-rank": String(rank) }, rank?.toLocaleString("en") ?? "–")),
    make("th", { scope: "row" }, make("bdi", {}, name), isYou ? make("small", {}, "you") : ""),
    make("td", {}, points.toLocaleString("en")),
    make("td", {}, best ? replayButton(best, name, levelTitle(best), detail ?? "") : "No win yet"),
  );
}

/** @param {Leaderboard} board */
function draw(board) {
  const { entries, you } = board;
  const elsewhere =
    you && you.name === identity.get()?.name && !entries.some(({ name }) => name === you.name);
  find("#board tbody").replaceChildren(...[...entries, ...(elsewhere ? [you] : [])].map(row));
  find("#board").hidden = entries.length === 0 && !elsewhere;
  find("#nobody").hidden = entries.length > 0 || board.page > 1;
  showPager(board, load);
}

async function load(page = shownPage) {
  const request = ++requests;
  const { order, period } = Object.fromEntries(new FormData(filters));
  const list = `${order}:${period}`;
  /** @type {Leaderboard | null} */
  let board;
  let message = "";
  try {
    const fresh = await call("GET", "leaderboard", { order, period, page });
    if (page === 1) copies.write(list, { ...fresh, fetched_at: Date.now() });
    board = fresh;
  } catch (error) {
    const copy = copies.read(list);
    const fallback = copy
      ? `This is the last copy, from ${ageOf(copy.fetched_at)} ago.`
      : "There is no copy of this list on this device yet.";
    message = `${asApiError(error).message} ${fallback}`;
    board = copy && { ...copy, pages: 1 };
  }
  if (request !== requests) return;
  shownPage = board?.page ?? 1;
  setText(find("#state"), message);
  if (board) draw(board);
  else for (const part of ["#board", "#nobody", "#pager"]) find(part).hidden = true;
}

filters.addEventListener("change", () => load(1));
startPage(() => {
  showOutbox();
  load();
});
