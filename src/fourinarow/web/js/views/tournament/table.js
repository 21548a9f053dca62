/** Who has joined, the standings or the bracket. The big screen turns its pages by itself. */

import { fillIfChanged, find, make, setText } from "../../platform/dom.js";
import { formatNumber, t, tn } from "../../platform/messages.js";
import { entrant } from "./parts.js";

/** @import { BracketMatch, EntrantStanding, TournamentView } from "../../generated/api.js" */
/** @typedef {{title: string, kind: string, items: HTMLElement[], perPage: number}} Table */

const TURN_MS = 8000;
const ROWS = 10;
/** The most matches that one column of the big screen holds. */
const TALLEST_ROUND = 8;

const turner = find("#turn-page");
let [page, turnedAt] = [0, performance.now()];

/** @param {EntrantStanding} player */
function doing({ playing, paused, present }) {
  if (playing && present) return t("playing");
  if (paused) return t("resting");
  return present ? "" : t("away");
}

/** @param {EntrantStanding} player @param {TournamentView} view */
function standingRow(player, { state, format, you }) {
  const count = player.points;
  // Translators: Beside the name of somebody who never came to their games.
  const outcome = player.no_show ? t("did not play") : "";
  const points = make(
    "b",
    { role: "img", "aria-label": tn("{count} point", "{count} points", { count }) },
    formatNumber(count),
  );
  return make(
    "li",
    { "aria-current": String(player.id === you?.id) },
    state === "waiting" ? "" : make("span", { class: "rank" }, formatNumber(player.rank)),
    entrant(player.nickname, player.bot, player.guest),
    make("small", {}, state === "finished" ? outcome : doing(player)),
    state !== "waiting" && format === "arena" ? points : "",
  );
}

/** @param {BracketMatch} match @param {number | undefined} you */
function matchCard({ players, nicknames, bots, guests, winner, bye, playing }, you) {
  const rows = players.map((id, seat) => {
    if (id === null) return make("p", { class: "empty" }, bye ? t("No game") : "…");
    const mark =
      // Translators: This player goes through to the next round.
      id === winner ? make("span", { role: "img", "aria-label": t("Goes on") }, "✓") : "";
    const outcome = winner === null ? "" : id === winner ? "won" : "lost";
    const attributes = { class: outcome, "aria-current": String(id === you) };
    return make("p", attributes, entrant(nicknames[seat] ?? "", bots[seat], guests[seat]), mark);
  });
  const note = playing ? make("span", { class: "unseen" }, t("playing")) : "";
  return make("div", { class: playing ? "match playing" : "match" }, ...rows, note);
}

/** @param {BracketMatch[]} round @param {number} index */
function roundName({ length }, index) {
  if (length === 1) return t("Final");
  if (length === 2) return t("Semi-finals");
  return length === 4 ? t("Quarter-finals") : t("Round {number}", { number: index + 1 });
}

/**
 * While a round too tall for the screen is in play, its matches alone. Then the rounds that fit.
 * @param {BracketMatch[][]} bracket @param {number | undefined} you @returns {Table}
 */
function bracketTable(bracket, you) {
  const live = bracket.findIndex((round) =>
    round.some(({ winner, bye }) => winner === null && !bye),
  );
  const round = bracket[live];
  if (round?.length > TALLEST_ROUND) {
    const matches = round.filter(({ bye }) => !bye);
    const items = matches.map((match) => make("li", {}, matchCard(match, you)));
    return { title: roundName(round, live), kind: "matches", items, perPage: 16 };
  }
  const items = bracket.flatMap((matches, index) => {
    if (matches.length > TALLEST_ROUND) return [];
    const cards = matches.map((match) => make("div", {}, matchCard(match, you)));
    return [make("li", {}, make("h3", {}, roundName(matches, index)), ...cards)];
  });
  return { title: t("Who plays whom"), kind: "bracket", items, perPage: items.length };
}

/** @param {TournamentView} view @returns {Table} */
function tableOf(view) {
  const { state, bracket, standings, you, players: count } = view;
  if (state === "running" && bracket?.length) return bracketTable(bracket, you?.id);
  const isBelow = you && !standings.some(({ id }) => id === you.id);
  const items = [...standings, ...(isBelow ? [you] : [])].map((each) => standingRow(each, view));
  if (state === "waiting") {
    const title = tn("{count} player has joined", "{count} players have joined", { count });
    return { title, kind: "joined", items, perPage: 3 * ROWS };
  }
  const perPage = state === "finished" ? ROWS : 2 * ROWS;
  return { title: t("Standings"), kind: "standings", items, perPage };
}

/** @param {TournamentView} view @param {boolean} isWall */
export function showTable(view, isWall) {
  const { title, kind, items, perPage } = tableOf(view);
  const pages = isWall ? Math.ceil(items.length / perPage) || 1 : 1;
  const turn = () => {
    [page, turnedAt] = [page + 1, performance.now()];
  };
  // It waits for somebody who is turning the pages by hand.
  if (performance.now() - turnedAt > TURN_MS && !turner.matches(":hover, :focus-visible")) turn();
  page %= pages;
  turner.hidden = pages === 1;
  setText(turner, t("Page {page} of {pages}", { page: page + 1, pages }));
  turner.onclick = () => {
    turn();
    showTable(view, isWall);
  };

  const shown = pages > 1 ? items.slice(page * perPage, (page + 1) * perPage) : items;
  const columns = Math.ceil(Math.min(items.length, perPage) / ROWS);
  const list = items.length
    ? make(
        "ol",
        { class: kind, "data-columns": `${columns}`, "data-length": `${items.length}` },
        ...shown,
      )
    : make("p", {}, t("Names will show here as players join."));
  setText(find("#table h2"), title);
  fillIfChanged(find("#rows"), list.outerHTML, () => [list]);
}
