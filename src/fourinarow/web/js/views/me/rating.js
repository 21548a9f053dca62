/** The account's rating, as a graph and as a table. */

import { isPupil, me } from "../../account/profiles.js";
import { callAs, isSignedIn } from "../../account/session.js";
import { asApiError } from "../../platform/api.js";
import { find, make, setText } from "../../platform/dom.js";
import { formatMoment, formatNumber, sentences, t, tn } from "../../platform/messages.js";
import { Task } from "../../platform/task.js";
import { ratingParts } from "../rating-words.js";
import { drawChart } from "./chart.js";

/** @import { OwnRating, RatingPoint } from "../../generated/api.js" */

const AXIS_STEP = 50;
const loading = new Task();
let shownFor = "";

/** @param {number[]} ratings Two or more. */
function drawGraph(ratings) {
  const bottom = Math.floor((Math.min(...ratings) - 1) / AXIS_STEP) * AXIS_STEP;
  const top = Math.ceil((Math.max(...ratings) + 1) / AXIS_STEP) * AXIS_STEP;
  const marks = [bottom, (top + bottom) / 2, top].map(formatNumber);
  const heights = ratings.map((rating) => (2 * (rating - bottom)) / (top - bottom));
  drawChart(find("#rating-graph"), marks, heights);
  const summary = t("Your rating went from {first} to {last}. Its highest was {highest}.", {
    first: formatNumber(ratings[0]),
    last: formatNumber(ratings[ratings.length - 1]),
    highest: formatNumber(Math.max(...ratings)),
  });
  find("#rating-graph").setAttribute("aria-label", summary);
}

/** @param {RatingPoint} point */
const row = ({ at, rating }) =>
  make(
    "tr",
    {},
    make("th", { scope: "row" }, formatMoment(at)),
    make("td", {}, formatNumber(rating)),
  );

/** @param {OwnRating} own */
function draw({ rating, uncertain, games, history }) {
  find("#unrated").hidden = rating !== null;
  find("#rated").hidden = rating === null;
  if (rating === null) return;
  find("#rating-now").replaceChildren(...ratingParts(rating, uncertain));
  setText(
    find("#rating-games"),
    sentences(
      tn("After {count} rated game.", "After {count} rated games.", { count: games }),
      uncertain && t("The question mark goes away when you have played more."),
    ),
  );
  find("#rating-graph").hidden = history.length < 2;
  if (history.length > 1) drawGraph(history.map((point) => point.rating));
  find("#rated tbody").replaceChildren(...history.map(row).reverse());
}

export function showRating() {
  if (isPupil()) return;
  const profile = me();
  find("#rating").hidden = !isSignedIn(profile);
  if (shownFor !== profile.id) for (const part of ["#rated", "#unrated"]) find(part).hidden = true;
  shownFor = profile.id;
  if (!isSignedIn(profile)) return loading.cancel();
  loading.run(async (signal) => {
    let trouble = "";
    try {
      draw(await callAs(profile, "GET", "account/rating", undefined, signal));
    } catch (error) {
      trouble = asApiError(error).message;
    }
    setText(find("#rating-trouble"), trouble);
  });
}
