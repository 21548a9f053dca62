/** The account page's record of games: the server's when it can be had, else this device's. */

import { asApiError, call } from "../platform/api.js";
import { config } from "../platform/config.js";
import { find, make } from "../platform/dom.js";
import { gameId, gamesOf, isWaiting, pointsFor, results } from "../profile/results.js";
import { identity } from "../profile/settings.js";
import { showPager } from "./pager.js";
import { colourPlayed, levelTitle, replayButton, reviewUrlOf } from "./replay.js";

/** @import { Outcome, Result } from "../profile/results.js" */
/** @typedef {Record<string, Record<Outcome, number>>} Tally */
/** @typedef {{tally: Tally, games: Result[], page: number, pages: number}} History */

const PAGE_SIZE = 25;
const VERBS = { win: "Beat", draw: "Drew with", loss: "Lost to" };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
let shownPage = 1;
let requests = 0;

/** @param {Result[]} games @param {number} page @returns {History} */
function historyOf(games, page) {
  const ranked = Object.keys(config.levels).filter((level) => config.levels[level].points);
  const tally = Object.fromEntries(ranked.map((level) => [level, { win: 0, draw: 0, loss: 0 }]));
  for (const { level, outcome } of games) if (tally[level]) tally[level][outcome]++;
  const shown = games.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return { tally, games: shown, page, pages: Math.ceil(games.length / PAGE_SIZE) || 1 };
}

/** @param {Result} game */
function listed(game) {
  const title = `${VERBS[game.outcome]} ${levelTitle(game)} as ${colourPlayed(game)}`;
  const points = pointsFor(game) && !game.refusal ? ` +${pointsFor(game)}` : "";
  const words = make("div", {}, make("b", {}, title), make("b", { class: "good" }, points));
  words.append(make("small", {}, WHEN.format(new Date(game.finished_at))));
  if (isWaiting(game)) words.append(make("small", {}, "Waiting to be sent"));
  const review = make("a", { class: "button", href: reviewUrlOf(game) }, "Review");
  const item = make("li", {}, words, replayButton(game, "You", "Replay"), review);
  if (game.refusal) {
    words.append(make("small", { class: "bad" }, `Refused: ${game.refusal}`));
    const discard = make("button", { type: "button", class: "button" }, "Discard");
    discard.addEventListener("click", () => {
      results.remove(gameId(game));
      item.remove();
    });
    item.append(discard);
  }
  return item;
}

export async function showHistory(page = shownPage) {
  const request = ++requests;
  const player = identity.get();
  const here = gamesOf(player?.name).reverse();
  /** @type {History | null} */
  const fetched =
    player && !player.expired
      ? await call("GET", "results", { page }).catch((error) => asApiError(error) && null)
      : null;
  if (request !== requests) return;

  const history = fetched ?? historyOf(here, page);
  const unsent = fetched && page === 1 ? here.filter((game) => !game.sent) : [];
  const games = [...unsent, ...history.games];
  shownPage = page;
  find("#only-here").hidden = !player || Boolean(fetched);
  find("#no-games").hidden = games.length > 0;
  find("#games").replaceChildren(...games.map(listed));
  find("#tally tbody").replaceChildren(
    ...Object.entries(history.tally).map(([level, { win, draw, loss }]) =>
      make(
        "tr",
        {},
        make("th", { scope: "row" }, levelTitle({ level })),
        ...[win, draw, loss].map((games) => make("td", {}, String(games))),
      ),
    ),
  );
  showPager(history, showHistory);
}
