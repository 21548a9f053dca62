/** "How you did": each side's accuracy, the profile's trend, and what to practise. */

import { sendWaiting } from "../../account/contact.js";
import { sideNamed } from "../../engine/position.js";
import { data as review } from "../../generated/review.js";
import { pageUrl } from "../../platform/config.js";
import { find, make } from "../../platform/dom.js";
import { formatPercent, t, tn } from "../../platform/messages.js";
import { isClassic, sideIn } from "../../records/game.js";
import { reviewedGames } from "../../records/progress.js";
import { nameOf } from "../../screen/scene.js";
import { gameReviewed } from "./who.js";

/** @import { Side } from "../../engine/position.js" */
/** @import { Reviewed } from "../../records/progress.js" */
/** @import { Who } from "../../screen/scene.js" */
/** @import { Facts } from "./reviewed.js" */

const RECENT_GAMES = 10;
const FEWEST_FOR_A_TREND = 4;
/** The least change in accuracy that is called a trend. */
const NOTICEABLE = 0.05;

/** @param {Facts[]} moves @param {Side} side */
function tallyOf(moves, side) {
  const own = moves.filter((_, index) => index % 2 === side);
  const choices = own.filter(({ isChoice }) => isChoice);
  return {
    right: choices.filter(({ isAtFault }) => !isAtFault).length,
    choices: choices.length,
    faults: own.flatMap(({ fault }) => fault || []),
  };
}

/** Only a game that this person played from its first move counts. @param {Facts[]} moves */
export function noteReview(moves) {
  const game = gameReviewed.value;
  const side = game?.result && !game.start && !game.helped && sideIn(game);
  if (!game || !side) return;
  const id = [side, game.moves, ...(isClassic(game) ? [] : [game.size])].join(":");
  if (reviewedGames.read(id)) return;
  const tally = { ...tallyOf(moves, sideNamed(side)), finished_at: game.played_at };
  reviewedGames.write(id, tally).then(sendWaiting);
}

/** @param {Pick<Reviewed, "right" | "choices">[]} games */
const accuracyOf = (games) =>
  games.reduce((sum, { right }) => sum + right, 0) /
  games.reduce((sum, { choices }) => sum + choices, 0);

/** @param {Facts[]} moves @param {Who} who @param {Side} side */
function accuracyTile(moves, who, side) {
  const { right, choices: count } = tallyOf(moves, side);
  const detail = count
    ? tn("{right} of {count} big choice right", "{right} of {count} big choices right", {
        right,
        count,
      })
    : t("There were no big choices to make.");
  const name = side === who.viewer ? t("You") : nameOf(who, side);
  return make(
    "div",
    {},
    make(
      "span",
      {},
      make("span", { class: "disc", "data-colour": who.colours[side] }),
      make("bdi", {}, name),
    ),
    make("b", {}, count ? formatPercent(right / count) : "–"),
    make("small", {}, detail),
  );
}

/** @param {Reviewed[]} games Oldest first. */
function showTrend(games) {
  find("#trend").hidden = games.length < FEWEST_FOR_A_TREND;
  if (games.length < FEWEST_FOR_A_TREND) return;
  const half = games.length >> 1;
  const [before, lately] = [accuracyOf(games.slice(0, half)), accuracyOf(games.slice(half))];
  const values = { before: formatPercent(before), lately: formatPercent(lately) };
  const steady = Math.abs(lately - before) < NOTICEABLE;
  const change =
    lately > before
      ? t("You are getting better: from {before} to {lately}.", values)
      : t("Lately {lately}, after {before} before that.", values);
  // Translators: {lately} and {before} are percentages of accuracy.
  find("#trend p").textContent = steady ? t("You are steady, at about {lately}.", values) : change;
  find("#trend div").replaceChildren(
    ...games.map((game) => {
      const bar = make("span");
      bar.style.setProperty("--share", String(accuracyOf([game])));
      return bar;
    }),
  );
}

/** @param {string[]} faults */
function showPractice(faults) {
  const times = (/** @type {string} */ id) => faults.filter((each) => each === id).length;
  const [id] = Object.keys(review.faults)
    .filter(times)
    .sort((a, b) => times(b) - times(a));
  find("#practice").hidden = !id;
  if (!id) return;
  const { title, lesson, puzzles } = review.faults[id];
  // Translators: {mistake} is a title, such as "A missed block".
  find("#practice p").textContent = tn("{mistake} ({count} time)", "{mistake} ({count} times)", {
    mistake: t(title),
    count: times(id),
  });
  find("#its-lesson", HTMLAnchorElement).href = pageUrl("lesson/", { name: lesson });
  Object.assign(find("#its-puzzles"), {
    hidden: !puzzles,
    href: pageUrl("puzzles/", { idea: puzzles }),
  });
}

/** @param {Facts[]} moves @param {Who} who */
export function openSummary(moves, who) {
  const sides = /** @type {Side[]} */ (who.viewer ? [1, 0] : [0, 1]);
  find("#accuracy").replaceChildren(...sides.map((side) => accuracyTile(moves, who, side)));
  const recent = reviewedGames.all();
  const own = who.viewer === undefined ? [] : recent.slice(-RECENT_GAMES);
  showTrend(own.filter(({ choices }) => choices > 0));
  const here = (who.viewer === undefined ? sides : [who.viewer]).map((side) =>
    tallyOf(moves, side),
  );
  find("#practice h3").textContent = own.length
    ? t("Your most common mistake lately")
    : t("What to practise");
  showPractice((own.length ? own : here).flatMap(({ faults }) => faults));
  find("#summary-dialog", HTMLDialogElement).showModal();
}
