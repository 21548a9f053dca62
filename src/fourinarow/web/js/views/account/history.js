/** A person's games in every mode, and what they add up to. */

import { knownNames, learnNames } from "../../account/names.js";
import { whyUncounted } from "../../account/notes.js";
import { accountOf, currentPoints, whoIsPlaying } from "../../account/profiles.js";
import { LEVELS } from "../../engine/ladder.js";
import { variantName } from "../../engine/sizes.js";
import { asApiError } from "../../platform/api.js";
import { config } from "../../platform/config.js";
import { fillIfChanged, find, make, setText } from "../../platform/dom.js";
import { formatMoment, formatNumber, t, tn } from "../../platform/messages.js";
import { pointsFor, reviewUrl } from "../../records/game.js";
import { openGames, pastGames, unfinishedGames } from "../../records/games.js";
import { summary } from "../../records/summary.js";
import { makeCopyMoves } from "../../screen/copy-moves.js";
import { levelTitle, titleOf } from "../past-game.js";

/** @import { Game } from "../../records/game.js" */

const RANKED = Object.keys(LEVELS).filter((level) => LEVELS[level].points);
const OUTCOMES = /** @type {const} */ (["win", "draw", "loss"]);
let mostShown = config.pageSize;
/** One more than is shown, to know whether there are more. */
const games = pastGames(() => mostShown + 1);

export const HISTORY_NEEDS = [games, openGames, summary, knownNames];

/** Its title, points and time. @param {Game} game */
export function describe(game) {
  const points = pointsFor(game) ? ` +${formatNumber(pointsFor(game))}` : "";
  const words = make("div", {}, make("b", {}, titleOf(game)), make("b", { class: "good" }, points));
  words.append(make("small", {}, make("time", {}, formatMoment(game.played_at))));
  if (variantName(game)) words.append(make("small", {}, variantName(game)));
  if (game.mode === "computer" && game.start !== undefined)
    words.append(make("small", {}, t("Practice")));
  if (!game.result) words.append(make("small", {}, t("Not finished")));
  return words;
}

/** @param {Game} game */
function listed(game) {
  const words = describe(game);
  if (game.unsent && accountOf()) words.append(make("small", {}, t("Waiting to be sent")));
  if (game.uncounted)
    words.append(
      make("small", { class: "bad" }, t("Not counted."), " ", whyUncounted(game.uncounted)),
    );
  const review = make("a", { class: "button", href: reviewUrl(game) }, t("Review"));
  const [copy, copied] = makeCopyMoves(() => game);
  return make("li", {}, words, make("span", { class: "row" }, review, copy), copied);
}

function drawTally() {
  const rows = RANKED.map((level) => {
    const counts = OUTCOMES.map((outcome) => summary.value.results[level]?.[outcome] ?? 0);
    const cells = counts.map((count) => make("td", {}, formatNumber(count)));
    return make("tr", {}, make("th", { scope: "row" }, levelTitle({ level })), ...cells);
  });
  find("#tally tbody").replaceChildren(...rows);
}

export function showHistory() {
  const shown = games.value.slice(0, mostShown);
  const [account, count] = [accountOf(), currentPoints()];
  setText(find("h1 bdi"), whoIsPlaying() || t("Your games"));
  setText(
    find("#points"),
    account
      ? tn("{count} point, as {name}", "{count} points, as {name}", { count, name: account.name })
      : tn("{count} point on this device", "{count} points on this device", { count }),
  );
  find("#only-here").hidden = account?.points === undefined;
  find("#no-games").hidden = shown.length > 0;
  find("#download-games").hidden = shown.length + unfinishedGames().length === 0;
  fillIfChanged(find("#games"), [shown, shown.map(titleOf)], () => shown.map(listed));
  find("#more-games").hidden = games.value.length === shown.length;
  find("#more-games").onclick = () => {
    mostShown += config.pageSize;
    games.load().then(showHistory);
  };
  drawTally();
  learnNames(shown).then((hasLearnt) => hasLearnt && showHistory(), asApiError);
}
