/** The first three places. Players who are level share a step. */

import { fillIfChanged, find, make, makeFace } from "../../platform/dom.js";
import { formatNumber, t, tn } from "../../platform/messages.js";
import { entrant } from "./parts.js";
import { medallists } from "./standings.js";

/** @import { EntrantStanding, TournamentView } from "../../generated/api.js" */

const MEDALS = ["medal-1", "medal-2", "medal-3"];

/** @param {EntrantStanding[]} players Of one rank. @param {boolean} hasPoints */
function step(players, hasPoints) {
  const [{ rank, points }] = players;
  const score = tn("{count} point", "{count} points", { count: points });
  const names = players.map((each) => make("li", {}, entrant(each.nickname, each.bot, each.guest)));
  const shown = make(
    "div",
    { "data-rank": String(rank) },
    make("span", { class: "medal" }, makeFace(MEDALS[rank - 1])),
    make("ul", {}, ...names),
    make("p", {}, make("b", {}, formatNumber(rank)), " ", hasPoints ? score : ""),
  );
  shown.style.setProperty("--share", String(Math.sqrt(players.length)));
  return shown;
}

/** @param {TournamentView} view */
export function showPodium(view) {
  const placed = medallists(view);
  const steps = MEDALS.map((_, index) => placed.filter(({ rank }) => rank === index + 1));
  const facts = placed.map(({ rank, nickname, points }) => [rank, nickname, points]);
  fillIfChanged(find("#podium"), facts, () =>
    placed.length
      ? steps.filter(({ length }) => length).map((each) => step(each, view.format !== "knockout"))
      : [make("p", {}, t("No game was finished, so there is no winner."))],
  );
}
