/** Who has joined, the pairs, the standings or the bracket. The big screen turns its pages by itself. */

import { config } from "../../platform/config.js";
import { find, make, setText } from "../../platform/dom.js";
import { formatNumber, sentences, t, tn } from "../../platform/messages.js";
import { plainAddress } from "../texts.js";
import { fitWall } from "./fit.js";
import { isBye, isRoundInPlay, pairingRows, tablesReady } from "./pairings.js";
import { entrant, fillKeepingFocus } from "./parts.js";
import { isPartedByTiebreak, topOfTable } from "./standings.js";

/** @import { BracketMatch, EntrantStanding, TournamentView } from "../../generated/api.js" */
/** @typedef {{title: string, kind: string, items: HTMLElement[], perPage: number, note?: string}} List */

const TURN_MS = 8000;
const ROWS = 10;
/** The most matches that one column of the big screen holds. */
const TALLEST_ROUND = 8;
/** A page that turned would move a name from under the organiser's finger, or hide a child's table. */
const [MOST_IN_A_REGISTER, MOST_PAIRS] = [60, 24];

const turner = find("#turn-page");
let [page, turnedAt] = [0, performance.now()];

/** @param {EntrantStanding} player @param {TournamentView} view */
function doing({ playing, paused, present }, { format, played_on }) {
  if (format === "swiss") return paused || (played_on === "devices" && !present) ? t("away") : "";
  if (playing && present) return t("playing");
  if (paused) return t("resting");
  return present ? "" : t("away");
}

/** @param {EntrantStanding} player @param {TournamentView} view */
function remarkOn(player, view) {
  if (isPartedByTiebreak(player, view))
    // Translators: The points of everybody whom this player has played, added up.
    return t("tie-break {points}", { points: player.tiebreak });
  return view.state === "finished" ? "" : doing(player, view);
}

/** @param {EntrantStanding} player @param {TournamentView} view */
function standingRow(player, view) {
  const [{ state, format, you }, count] = [view, player.points];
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
    make("small", {}, remarkOn(player, view)),
    state !== "waiting" && format !== "knockout" ? points : "",
  );
}

/** @param {EntrantStanding} player @param {TournamentView} view */
function registerRow(player, view) {
  const { id, nickname, bot, guest, paused } = player;
  const button = make(
    "button",
    { type: "button", id: `register-${id}`, "data-player": `${id}`, "aria-pressed": `${paused}` },
    entrant(nickname, bot, guest),
    make("small", {}, doing(player, view)),
  );
  return make("li", {}, button);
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
 * @param {BracketMatch[][]} bracket @param {number | undefined} you @returns {List}
 */
function bracketList(bracket, you) {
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

/** @param {TournamentView} view */
function tablesText(view) {
  if (view.played_on !== "tables") return "";
  const count = tablesReady(view);
  return sentences(
    count > 0 && tn("{count} table is ready.", "{count} tables are ready.", { count }),
    view.has_class
      ? t(
          "On each tablet, tap “Use this tablet as a table” above the names. If it is not there, sign in as any pupil and tap “Class tournament”.",
        )
      : t("On each tablet, go to {address}, type the code, and tap “Use this tablet as a table”.", {
          address: plainAddress(view.link),
        }),
  );
}

/** @param {TournamentView} view @returns {List} */
function joinedList(view) {
  const { format, is_organiser, has_class, standings, you, players: count } = view;
  const title = has_class
    ? tn("{count} player", "{count} players", { count })
    : tn("{count} player has joined", "{count} players have joined", { count });
  const list = { title, kind: "joined", note: is_organiser ? tablesText(view) : "" };
  if (format !== "swiss" || !is_organiser) {
    const items = withYou(standings, you).map((each) => standingRow(each, view));
    return { ...list, items, perPage: 3 * ROWS };
  }
  const items = [...standings]
    .sort((a, b) => a.nickname.localeCompare(b.nickname, config.locale))
    .map((each) => registerRow(each, view));
  const note = sentences(count > 0 && t("Tap anybody who is away."), list.note);
  return { ...list, items, perPage: MOST_IN_A_REGISTER, note };
}

/** @param {TournamentView} view @returns {List} */
function pairsList(view) {
  const games = view.pairings.filter((pairing) => !isBye(pairing));
  const done = games.filter(({ state }) => state === "done").length;
  const note = sentences(
    t("Games finished: {done} of {games}.", { done, games: games.length }),
    view.is_organiser && t("Tap a pair to enter its result."),
    games.some(({ state }) => state === "queued") && !tablesReady(view) && tablesText(view),
  );
  const items = pairingRows(view);
  return { title: t("Who plays whom"), kind: "pairs", items, perPage: MOST_PAIRS, note };
}

/** @param {EntrantStanding[]} players @param {EntrantStanding | null} you */
const withYou = (players, you) =>
  you && !players.some(({ id }) => id === you.id) ? [...players, you] : players;

/** @param {TournamentView} view @param {boolean} isWall @returns {List} */
function listOf(view, isWall) {
  const { state, bracket, you } = view;
  if (state === "waiting") return joinedList(view);
  if (state === "running" && bracket?.length) return bracketList(bracket, you?.id);
  if (isRoundInPlay(view)) return pairsList(view);
  const players = withYou(topOfTable(view), isWall ? null : you);
  const note = players.some((each) => isPartedByTiebreak(each, view))
    ? t("Same points? The tie-break adds up the points of everybody you played.")
    : "";
  const items = players.map((each) => standingRow(each, view));
  const perPage = state === "finished" ? ROWS : 2 * ROWS;
  return { title: t("Top places"), kind: "standings", items, perPage, note };
}

/** @param {TournamentView} view @param {boolean} isWall */
export function showList(view, isWall) {
  const { title, kind, items, perPage, note = "" } = listOf(view, isWall);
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
    showList(view, isWall);
    fitWall();
  };

  const shown = pages > 1 ? items.slice(page * perPage, (page + 1) * perPage) : items;
  const columns = Math.ceil(Math.min(items.length, perPage) / ROWS);
  const empty =
    kind === "joined"
      ? t("Names will show here as players join.")
      : t("Nobody has any points yet.");
  const list = items.length
    ? make(
        "ol",
        { class: kind, "data-columns": `${columns}`, "data-length": `${items.length}` },
        ...shown,
      )
    : make("p", {}, empty);
  setText(find("#list h2"), title);
  setText(find("#list-note"), note);
  fillKeepingFocus(find("#rows"), list.outerHTML, () => [list]);
}
