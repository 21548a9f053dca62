/** "How you did": each side's accuracy, the profile's trend, and what to practise. */

import { sendWaiting } from "../../account/contact.js";
import { pageUrl } from "../../platform/config.js";
import { find, make } from "../../platform/dom.js";
import { formatPercent, t, tn } from "../../platform/messages.js";
import {
  commonestFault,
  keepReview,
  lacksReview,
  recentReviews,
  tallyOf,
} from "../../records/reviews.js";
import { faultText, makeBar, trendText } from "../../screen/accuracy.js";
import { nameOf } from "../../screen/scene.js";
import { gameReviewed } from "./who.js";

/** @import { Side } from "../../engine/position.js" */
/** @import { Reviewed } from "../../records/progress.js" */
/** @import { Who } from "../../screen/scene.js" */
/** @import { Facts } from "../../engine/judging.js" */

/** @param {Facts[]} moves */
export function noteReview(moves) {
  const game = gameReviewed.value;
  if (game && lacksReview(game)) keepReview(game, moves).then(sendWaiting);
}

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
  find("#trend").hidden = !trendText(games);
  find("#trend p").textContent = trendText(games);
  find("#trend div").replaceChildren(...games.map(makeBar));
}

/** @param {Pick<Reviewed, "faults">[]} games */
function showPractice(games) {
  const fault = commonestFault(games);
  find("#practice").hidden = !fault;
  if (!fault) return;
  const { lesson, puzzles } = fault;
  find("#practice p").textContent = faultText(fault);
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
  const own = who.viewer === undefined ? [] : recentReviews();
  showTrend(own.filter(({ choices }) => choices > 0));
  const here = (who.viewer === undefined ? sides : [who.viewer]).map((side) =>
    tallyOf(moves, side),
  );
  find("#practice h3").textContent = own.length
    ? t("Your most common mistake lately")
    : t("What to practise");
  showPractice(own.length ? own : here);
  find("#summary-dialog", HTMLDialogElement).showModal();
}
