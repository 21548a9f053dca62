/** The account page's record of games: the server's when it can be had, else this device's. */

import { LEVELS } from "../engine/ladder.js";
import { asApiError, call } from "../platform/api.js";
import { config } from "../platform/config.js";
import { confirmLoss } from "../platform/confirm.js";
import { find, make, setText } from "../platform/dom.js";
import { formatMoment, formatNumber, t, tn } from "../platform/messages.js";
import { Task } from "../platform/task.js";
import {
  currentPoints,
  gameId,
  gamesOf,
  isWaiting,
  pointsFor,
  results,
  whyRefused,
} from "../profile/results.js";
import { identity } from "../profile/settings.js";
import { showPager } from "./pager.js";
import { colourPlayed, levelTitle, reviewUrlOf } from "./past-game.js";

/** @import { History, PastGame } from "../generated/api.js" */
/** @import { Result } from "../profile/results.js" */

const loading = new Task();
let shown = { name: identity.get()?.name, page: 1 };

/** @param {Result[]} games @param {number} page */
function historyOf(games, page) {
  const ranked = Object.keys(LEVELS).filter((level) => LEVELS[level].points);
  const tally = Object.fromEntries(ranked.map((level) => [level, { win: 0, draw: 0, loss: 0 }]));
  for (const { level, outcome } of games) if (tally[level]) tally[level][outcome]++;
  const size = config.pageSize;
  const pages = Math.ceil(games.length / size) || 1;
  return { tally, games: games.slice((page - 1) * size, page * size), page, pages };
}

/** @param {Result | PastGame} game */
function titleOf(game) {
  const values = { level: levelTitle(game), colour: colourPlayed(game) };
  if (game.outcome === "win") return t("Beat {level} as {colour}", values);
  if (game.outcome === "draw") return t("Drew with {level} as {colour}", values);
  return t("Lost to {level} as {colour}", values);
}

/** @param {Result} game */
function discardButton(game) {
  const button = make("button", { type: "button", class: "button" }, t("Discard"));
  button.onclick = async () => {
    const question = t("Remove this game for good?");
    if (!(await confirmLoss({ question, no: t("Keep it"), yes: t("Discard") }))) return;
    results.remove(gameId(game));
    showHistory();
  };
  return button;
}

/** @param {Result | PastGame} game */
function listed(game) {
  const refusal = whyRefused(game);
  const points = pointsFor(game) && !refusal ? ` +${formatNumber(pointsFor(game))}` : "";
  const words = make("div", {}, make("b", {}, titleOf(game)), make("b", { class: "good" }, points));
  words.append(make("small", {}, make("time", {}, formatMoment(game.finished_at))));
  if (isWaiting(game)) words.append(make("small", {}, t("Waiting to be sent")));
  const item = make(
    "li",
    {},
    words,
    make("a", { class: "button", href: reviewUrlOf(game) }, t("Review")),
  );
  if (refusal && "seed" in game) {
    words.append(make("small", { class: "bad" }, t("Not counted."), " ", refusal));
    item.append(discardButton(game));
  }
  return item;
}

function showHeading() {
  const [name, count] = [identity.get()?.name, currentPoints()];
  setText(find("h1 bdi"), name ?? t("Your games"));
  setText(
    find("#points"),
    name
      ? tn("{count} point", "{count} points", { count })
      : tn("{count} point on this device", "{count} points on this device", { count }),
  );
}

/** @param {number} page @param {AbortSignal} signal */
async function load(page, signal) {
  const player = identity.get();
  /** @type {History | null} */
  const fetched =
    player && !player.expired
      ? await call("GET", "results", { page }, signal).catch((error) => asApiError(error) && null)
      : null;
  const here = gamesOf(player?.name).reverse();
  const history = fetched ?? historyOf(here, page);
  const unsent = fetched && page === 1 ? here.filter((game) => !game.sent) : [];
  const games = [...unsent, ...history.games];
  shown = { name: player?.name, page };
  find("#only-here").hidden = !player || Boolean(fetched);
  find("#no-games").hidden = games.length > 0;
  find("#games").replaceChildren(...games.map(listed));
  find("#tally tbody").replaceChildren(
    ...Object.entries(history.tally).map(([level, { win, draw, loss }]) =>
      make(
        "tr",
        {},
        make("th", { scope: "row" }, levelTitle({ level })),
        ...[win, draw, loss].map((games) => make("td", {}, formatNumber(games))),
      ),
    ),
  );
  showPager(history, showHistory);
}

export function showHistory(page = shown.name === identity.get()?.name ? shown.page : 1) {
  showHeading();
  loading.run((signal) => load(page, signal));
}
