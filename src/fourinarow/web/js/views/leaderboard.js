/** The leaderboard: the server's, or the last copy of it. */

import { accountOf, me } from "../account/profiles.js";
import { callAs, isSignedIn } from "../account/session.js";
import { asApiError, call } from "../platform/api.js";
import { ignoreStorageError, reading, writing } from "../platform/database.js";
import { find, make, makeFace, setText } from "../platform/dom.js";
import { formatNumber, formatRelative, sentences, t, tn } from "../platform/messages.js";
import { Task } from "../platform/task.js";
import { othersReviewUrl } from "../records/game.js";
import { showPager } from "./pager.js";
import { colourPlayed, levelTitle } from "./past-game.js";
import { ratingParts } from "./rating-words.js";

/** @import { BestResult, LeaderboardEntry, Leaderboard, RatedPlayer, RatingList } from "../generated/api.js" */
/** @typedef {Leaderboard | RatingList} List */

/**
 * The last first page seen of each list.
 * @param {import("../platform/database.js").Transaction} tx
 * @returns {Promise<Record<string, List & {fetched_at: number}>>}
 */
const copiesIn = async (tx) => (await tx.device.get("leaderboards")) ?? {};

/**
 * What the server says of who may read one list holds for every copy.
 * @param {boolean} isPublic @param {Record<string, List>} [fresh]
 */
const keepCopies = (isPublic, fresh = {}) =>
  writing(async (tx) => {
    const copies = await copiesIn(tx);
    for (const [list, board] of Object.entries(fresh))
      copies[list] = { ...board, fetched_at: Date.now() };
    for (const copy of Object.values(copies)) copy.public = isPublic;
    tx.device.put(copies, "leaderboards");
  }).catch(ignoreStorageError);

/** If whoever is playing may see it. @param {string} list */
async function copyOf(list) {
  const copy = (await reading(copiesIn))[list];
  return copy?.public || isSignedIn(me()) ? copy : null;
}

const filters = find("#filters", HTMLFormElement);
let shownPage = 1;
const loading = new Task();
const REFRESH_MS = 20_000;

/** @param {BestResult} best */
function linkTo(best) {
  const values = { count: best.discs, side: colourPlayed(best) };
  // Translators: {side} is a side's name, such as "Red".
  const detail = make("small", {}, tn("{count} disc, {side}", "{count} discs, {side}", values));
  return make("a", { class: "button best", href: othersReviewUrl(best) }, levelTitle(best), detail);
}

/** @param {number | null} rank */
function place(rank) {
  if (!rank) return ["–"];
  if (rank > 3) return [formatNumber(rank)];
  return [makeFace(`medal-${rank}`), make("span", { class: "unseen" }, formatNumber(rank))];
}

/** What follows the rank and the name. @param {LeaderboardEntry | RatedPlayer} entry */
function cellsOf(entry) {
  if ("rating" in entry) {
    return [ratingParts(entry.rating, entry.uncertain), [formatNumber(entry.games)]];
  }
  const { points, best } = entry;
  return [[formatNumber(points)], [best ? linkTo(best) : t("No win yet")]];
}

/** @param {LeaderboardEntry | RatedPlayer} entry */
function row(entry) {
  const { rank, name } = entry;
  const isYou = name === accountOf()?.name;
  return make(
    "tr",
    isYou ? { class: "you" } : {},
    make("td", {}, ...place(rank)),
    make(
      "th",
      { scope: "row" },
      make("bdi", { translate: "no" }, name),
      isYou ? make("small", {}, t("you")) : "",
    ),
    ...cellsOf(entry).map((parts) => make("td", {}, ...parts)),
  );
}

/** @param {List} board */
function draw(board) {
  const { entries } = board;
  const you = board.you?.name === accountOf()?.name ? board.you : null;
  const isHidden = Boolean(you && you.rank === null && ("rating" in you || you.best));
  const elsewhere =
    (entries.length > 0 || isHidden) && you && !entries.some(({ name }) => name === you.name);
  const [body, rows] = [find("#board tbody"), [...entries, ...(elsewhere ? [you] : [])].map(row)];
  // An unchanged row stays, so that a refresh does not take the focus or a tap away.
  rows.forEach((each, index) => {
    const old = body.children[index];
    if (!old) body.append(each);
    else if (!old.isEqualNode(each)) old.replaceWith(each);
  });
  while (body.children.length > rows.length) body.lastElementChild?.remove();
  find("#board").hidden = entries.length === 0 && !elsewhere;
  find("#nobody").hidden = entries.length > 0 || isHidden || board.page > 1;
  find("#you-are-hidden").hidden = !isHidden;
  find("#for-guests").hidden = isSignedIn(me());
  find("#for-accounts").hidden = !isSignedIn(me());
  showPager(board, showLeaderboard);
}

/** Over plain HTTP, only the server knows whether it takes a password. */
const canSignIn = async () =>
  self.isSecureContext !== false ||
  call("GET", "sign-up").then(
    (rule) => rule.takes_passwords,
    () => false,
  );

/** @param {number} page @param {AbortSignal} signal */
async function load(page, signal) {
  const { order, period } = Object.fromEntries(new FormData(filters));
  const isRatings = order === "rating";
  const list = isRatings ? "rating" : `${order}:${period}`;
  const [route, query] = isRatings ? ["ratings", {}] : ["leaderboard", { order, period }];
  /** @type {List | null} */
  let board;
  let [message, isPrivate, offersSignIn] = ["", false, false];
  try {
    const fresh = await callAs(me(), "GET", route, { ...query, page }, signal);
    if (page === 1) await keepCopies(fresh.public, { [list]: fresh });
    signal.throwIfAborted();
    board = fresh;
  } catch (error) {
    isPrivate = asApiError(error).refusal?.code === "lists_private";
    if (isPrivate) await keepCopies(false);
    offersSignIn = isPrivate && (await canSignIn());
    const copy = isPrivate ? null : await copyOf(list);
    signal.throwIfAborted();
    const fallback = copy
      ? t("This is the last copy, saved {ago}.", {
          ago: formatRelative((copy.fetched_at - Date.now()) / 1000),
        })
      : t("There is no copy of this list on this device yet.");
    message = sentences(asApiError(error).message, !isPrivate && fallback);
    board = copy && { ...copy, pages: 1 };
  }
  shownPage = board?.page ?? 1;
  setText(find("#state"), message);
  find("#sign-in-to-read").hidden = !offersSignIn;
  filters.hidden = find("#explanations").hidden = isPrivate;
  for (const part of document.querySelectorAll("[data-list]")) {
    part.toggleAttribute("hidden", part.matches("[data-list=ratings]") !== isRatings);
  }
  if (board) draw(board);
  else
    for (const part of ["#board", "#nobody", "#pager", "#you-are-hidden"]) find(part).hidden = true;
}

export function showLeaderboard(page = shownPage) {
  loading.run((signal) => load(page, signal));
}

export function connectLeaderboard() {
  filters.addEventListener("change", () => showLeaderboard(1));
  setInterval(() => document.hidden || showLeaderboard(), REFRESH_MS);
}
