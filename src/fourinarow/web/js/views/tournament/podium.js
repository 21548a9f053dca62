/** The first three places. Players who are level share a step. */

import { fillIfChanged, find, make, makeFace } from "../../platform/dom.js";
import { formatNumber, t, tn } from "../../platform/messages.js";
import { entrant } from "./parts.js";

/** @import { EntrantStanding, TournamentView } from "../../generated/api.js" */

const MEDALS = ["medal-1", "medal-2", "medal-3"];
const NAMES_ON_A_STEP = 3;

/** @param {EntrantStanding[]} players Of one rank. @param {boolean} hasPoints */
function step(players, hasPoints) {
  const [{ rank, points }] = players;
  const count = players.length - NAMES_ON_A_STEP;
  const more = tn("and {count} more", "and {count} more", { count });
  const score = tn("{count} point", "{count} points", { count: points });
  return make(
    "div",
    { "data-rank": String(rank) },
    make("span", { class: "medal" }, makeFace(MEDALS[rank - 1])),
    ...players
      .slice(0, NAMES_ON_A_STEP)
      .map((each) => entrant(each.nickname, each.bot, each.guest)),
    count > 0 ? make("span", {}, more) : "",
    make("p", {}, make("b", {}, formatNumber(rank)), " ", hasPoints ? score : ""),
  );
}

/** @param {TournamentView} view */
export function showPodium({ standings, format }) {
  const isArena = format === "arena";
  const hasResults = standings.some(({ points, no_show }) => points > 0 && !no_show);
  const placed = standings.filter(({ points, no_show }) => (isArena ? points > 0 : !no_show));
  const steps = MEDALS.map((_, index) => placed.filter(({ rank }) => rank === index + 1));
  const facts = steps.map((players) => players.map(({ nickname, points }) => [nickname, points]));
  fillIfChanged(find("#podium"), facts, () =>
    hasResults
      ? steps.filter((players) => players.length).map((players) => step(players, isArena))
      : [make("p", {}, t("No game was finished, so there is no winner."))],
  );
}
