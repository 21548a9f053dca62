/** A profile's games in every mode: this device's, and any more that its account has. */

import { LEVELS } from "../../engine/ladder.js";
import { asApiError } from "../../platform/api.js";
import { config } from "../../platform/config.js";
import { confirmLoss } from "../../platform/confirm.js";
import { find, make, setText } from "../../platform/dom.js";
import { formatMoment, formatNumber, t, tn } from "../../platform/messages.js";
import { Task } from "../../platform/task.js";
import { gamesPlayed, mergeGames, reviewUrl } from "../../profile/played.js";
import { accountOf, me, whoIsPlaying } from "../../profile/profiles.js";
import { awardStars } from "../../profile/record.js";
import {
  currentPoints,
  gameId,
  isWaiting,
  pointsFor,
  results,
  whyRefused,
} from "../../profile/results.js";
import { callAs, isSignedIn } from "../../profile/session.js";
import { levelTitle, titleOf } from "../past-game.js";

/** @import { History } from "../../generated/api.js" */
/** @import { Played } from "../../profile/played.js" */
/** @import { Result } from "../../profile/results.js" */
/** @typedef {Played & Partial<Omit<Result, keyof Played>>} Listed */

const RANKED = Object.keys(LEVELS).filter((level) => LEVELS[level].points);
const OUTCOMES = /** @type {const} */ (["win", "draw", "loss"]);
const loading = new Task();
/** The server's pages, from the first, once they have come. @type {History[]} */
let fetched = [];
let pagesShown = 1;

/** @param {Listed} game */
function discardButton(game) {
  const button = make("button", { type: "button", class: "button" }, t("Discard"));
  button.onclick = async () => {
    const question = t("Remove “{game}” ({when}) for good?", {
      game: titleOf(game),
      when: formatMoment(game.finished_at),
    });
    if (!(await confirmLoss({ question, no: t("Keep it"), yes: t("Discard") }))) return;
    results.remove(gameId({ level: game.level ?? "", seed: game.seed ?? 0 }));
    draw();
  };
  return button;
}

/**
 * Once the server has listed an account's games, only those and the ones on their way have points.
 * A moderator may have removed another.
 * @param {Listed} game
 */
const earns = (game) =>
  !whyRefused(game) && (!fetched.length || "points" in game || isWaiting(game));

/** @param {Listed} game */
function listed(game) {
  const refusal = whyRefused(game);
  const points = pointsFor(game) && earns(game) ? ` +${formatNumber(pointsFor(game))}` : "";
  const words = make("div", {}, make("b", {}, titleOf(game)), make("b", { class: "good" }, points));
  words.append(make("small", {}, make("time", {}, formatMoment(game.finished_at))));
  if (game.start !== undefined) words.append(make("small", {}, t("Practice")));
  if (isWaiting(game)) words.append(make("small", {}, t("Waiting to be sent")));
  const item = make(
    "li",
    {},
    words,
    make("a", { class: "button", href: reviewUrl(game) }, t("Review")),
  );
  if (refusal) {
    words.append(make("small", { class: "bad" }, t("Not counted."), " ", refusal));
    item.append(discardButton(game));
  }
  return item;
}

/** The server counts what it has been sent. It never hears of a game that was given up. @param {Listed[]} games */
function drawTally(games) {
  const counted = fetched[0]?.tally;
  const uncounted = games.filter((game) =>
    counted ? game.resigned || (isWaiting(game) && !game.posted) : !whyRefused(game),
  );
  const rows = RANKED.map((level) => {
    const cells = OUTCOMES.map((outcome) => {
      const here = uncounted.filter((game) => game.level === level && game.outcome === outcome);
      return make("td", {}, formatNumber(here.length + (counted?.[level]?.[outcome] ?? 0)));
    });
    return make("tr", {}, make("th", { scope: "row" }, levelTitle({ level })), ...cells);
  });
  find("#tally tbody").replaceChildren(...rows);
}

function draw() {
  const fromServer = fetched.flatMap(({ games }) =>
    games.map((game) => /** @type {Listed} */ ({ ...game, mode: "computer", sent: true })),
  );
  const games = mergeGames(/** @type {Listed[]} */ (gamesPlayed()), fromServer);
  const shown = games.slice(0, pagesShown * config.pageSize);
  const [account, count] = [accountOf(), currentPoints()];
  setText(find("h1 bdi"), whoIsPlaying() || t("Your games"));
  setText(
    find("#points"),
    account
      ? tn("{count} point, as {name}", "{count} points, as {name}", { count, name: account.name })
      : tn("{count} point on this device", "{count} points on this device", { count }),
  );
  find("#no-games").hidden = games.length > 0;
  find("#games").replaceChildren(...shown.map(listed));
  find("#more-games").hidden =
    games.length === shown.length && pagesShown >= (fetched[0]?.pages ?? 1);
  drawTally(games.filter(({ start }) => start === undefined));
}

/** @param {AbortSignal} signal */
async function fetchPages(signal) {
  /** @type {History[]} */
  const pages = [];
  while (isSignedIn(me()) && pages.length < Math.min(pagesShown, pages[0]?.pages ?? 1)) {
    pages.push(await callAs(me(), "GET", "results", { page: pages.length + 1 }, signal));
  }
  fetched = pages;
  for (const game of pages.flatMap(({ games }) => games)) awardStars(game);
}

export function showHistory() {
  draw();
  find("#more-games").onclick = () => {
    pagesShown++;
    showHistory();
  };
  loading.run(async (signal) => {
    await fetchPages(signal).catch(asApiError);
    find("#only-here").hidden = !accountOf() || fetched.length > 0;
    draw();
  });
}
