/** The player's accuracy. Recent games that have no review get one here, while the page is in view. */

import { mayNotReview, waitWhile, watchRatedGames } from "../../account/rated-games.js";
import { loadKernel, Position } from "../../engine/position.js";
import { sizeOf } from "../../engine/sizes.js";
import { fillIfChanged, find, setText } from "../../platform/dom.js";
import { formatPercent, sentences, t, tn } from "../../platform/messages.js";
import { delay, Task } from "../../platform/task.js";
import { latestGames } from "../../records/mistakes.js";
import {
  accuracyOf,
  countsForAccuracy,
  keepReview,
  lacksReview,
  RECENT_REVIEWS,
  recentReviews,
  trendOf,
} from "../../records/reviews.js";
import { makeBar } from "../../screen/accuracy.js";

/** @import { Facts } from "../../engine/judging.js" */
/** @import { Game } from "../../records/game.js" */

/** Somebody who is only passing through does not start the solver. */
const SETTLE_MS = 1000;

const reviewing = new Task();
/** @type {"idle" | "working" | "failed"} */
let state = "idle";
/** The ids of games whose moves cannot be played. @type {Set<string>} */
const unreadable = new Set();

/** Oldest first, since the latest reviews are the ones that count. */
const unreviewed = () =>
  latestGames.value
    .filter((game) => countsForAccuracy(game) && !unreadable.has(game.id))
    .slice(0, RECENT_REVIEWS)
    .filter(lacksReview)
    .reverse();

/** @param {Game} record @param {AbortSignal} signal */
async function review(record, signal) {
  const size = sizeOf(record);
  const [{ judgeMove }] = await Promise.all([import("../../engine/judging.js"), loadKernel(size)]);
  const game = Position.from(record.moves, size);
  if (!game) return void unreadable.add(record.id);
  /** @type {Facts[]} */
  const moves = [];
  for (let index = game.discs.length - 1; index >= 0; index--) {
    await waitWhile(() => mayNotReview(game), signal);
    moves[index] = (await judgeMove(game, index, moves[index + 1], signal)).facts;
  }
  if (lacksReview(record)) await keepReview(record, moves);
}

/** @param {AbortSignal} signal */
async function catchUp(signal) {
  await delay(SETTLE_MS, signal);
  while (unreviewed().length) await review(unreviewed()[0], signal);
  state = "idle";
  showAccuracy();
}

/** @param {Error} error */
function giveUp(error) {
  console.warn(error);
  state = "failed";
  showAccuracy();
}

function startAfresh() {
  reviewing.cancel();
  state = "idle";
  showAccuracy();
}

export function showAccuracy() {
  const count = unreviewed().length;
  if (count && state === "idle" && !document.hidden) {
    state = "working";
    reviewing.run(catchUp, giveUp);
  }
  const games = recentReviews().filter(({ choices }) => choices > 0);
  find("#accuracy").hidden = games.length + count === 0;
  setText(find("#accuracy-now"), games.length ? formatPercent(accuracyOf(games)) : "");
  const meaning = t("This is how many of your big choices were right.");
  const trend = trendOf(games);
  const isBetter = trend && !trend.isSteady && trend.lately > trend.before;
  const praise = isBetter ? t("You are getting better!") : "";
  setText(find("#accuracy-words"), games.length ? sentences(meaning, praise) : "");
  setText(
    find("#accuracy-key"),
    games.length ? t("One bar for each game. The newest is on the right.") : "",
  );
  fillIfChanged(find("#accuracy-bars"), games, () => games.map(makeBar));
  const work =
    state === "failed"
      ? t("The coach could not look at your latest games.")
      : tn("The coach is looking at {count} game…", "The coach is looking at {count} games…", {
          count,
        });
  setText(find("#reviewing"), count ? work : "");
  find("#review-again").hidden = !count || state !== "failed";
}

export function connectAccuracy() {
  watchRatedGames(startAfresh);
  document.addEventListener("visibilitychange", startAfresh);
  find("#review-again").onclick = startAfresh;
}
