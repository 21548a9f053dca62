/** The moderator's page shows one section, which its address names. */

import { parameter } from "../../platform/address.js";
import { asApiError } from "../../platform/api.js";
import { pageUrl } from "../../platform/config.js";
import { drawIfChanged, find, setText } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { Task } from "../../platform/task.js";
import { showPager } from "../pager.js";
import { connectLock, showLock } from "./lock.js";
import { logRow } from "./log.js";
import { afterEachAction, moderate } from "./parts.js";
import { playerRow, resultRow, showPlayer } from "./players.js";
import { connectRules, showRules } from "./rules.js";
import { tournamentRow } from "./tournaments.js";

/** By the list's route. @type {Record<string, (entry: any) => HTMLElement>} */
const ROWS = { players: playerRow, tournaments: tournamentRow, log: logRow };
/** @type {Record<string, string>} */
const EMPTY = {
  players: t("No player matches."),
  tournaments: t("There are no tournaments."),
  log: t("No moderator has done anything yet."),
};
const search = find("#search", HTMLFormElement);
const loading = new Task();
let [section, playerId, shownPage] = ["players", "", 1];

function readAddress() {
  section = [...Object.keys(ROWS), "rules"].find((name) => name === parameter("list")) ?? "players";
  [playerId, shownPage] = [parameter("player")?.match(/^\w+$/)?.[0] ?? "", 1];
}

function leavePlayer() {
  history.replaceState(null, "", pageUrl("moderation/"));
  search.reset();
  readAddress();
}

function showAddress() {
  find("#done").replaceChildren();
  readAddress();
  showModeration();
}

/** A new page would be locked. @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a:not([target])");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  history.pushState(null, "", link.href);
  showAddress();
}

/** @param {{entries: any[], page: number, pages: number, player?: any}} list */
function draw(list) {
  const { entries, player } = list;
  if (player) showPlayer(player, leavePlayer);
  const rows = entries.map((each) => (player ? resultRow(each, player) : ROWS[section](each)));
  find("#entries").replaceChildren(...rows);
  find("#games-title").hidden = !player;
  find("#empty").hidden = rows.length > 0;
  setText(find("#empty"), player ? t("This player has no ranked games.") : EMPTY[section]);
  showPager(list, showModeration);
}

function showSection() {
  for (const tab of document.querySelectorAll("[data-section]")) {
    tab.setAttribute("aria-current", tab.matches(`[data-section=${section}]`) ? "page" : "false");
  }
  find("#player").hidden = !playerId;
  search.hidden = Boolean(playerId) || section !== "players";
  find("#rules").hidden = Boolean(playerId) || section !== "rules";
  find("#lists").hidden = !find("#rules").hidden;
}

/** @param {number} page @param {AbortSignal} signal */
async function load(page, signal) {
  const query = { ...Object.fromEntries(new FormData(search)), page };
  const route = playerId ? `players/${playerId}` : section;
  const answer = await moderate("GET", route, query, signal);
  if (route === "rules") showRules(answer);
  else drawIfChanged(find("#entries"), [route, answer], () => draw(answer));
  shownPage = answer.page ?? 1;
  showSection();
  setText(find("#state"), "");
  showLock(false);
  find("#tools").hidden = false;
  find("#outsider").hidden = true;
}

/** @param {Error} error @param {AbortSignal} signal */
function explain(error, signal) {
  const { status, message, refusal } = asApiError(error);
  const isLocked = refusal?.code === "password_needed";
  const isOutsider = !isLocked && (status === 401 || status === 403);
  setText(find("#state"), isOutsider ? message : "");
  find("#outsider").hidden = !isOutsider;
  if (isLocked || isOutsider) {
    showLock(isLocked);
    find("#tools").hidden = true;
  } else if (playerId && (status === 404 || status === 422)) {
    leavePlayer();
    showNotice(message);
    showModeration();
  } else showNotice(message, { retry: showModeration, signal });
}

export function showModeration(page = shownPage) {
  return loading.run((signal) => load(page, signal), explain);
}

export function connectModeration() {
  readAddress();
  find("#tools").onclick = followLink;
  addEventListener("popstate", showAddress);
  connectRules();
  search.oninput = () => showModeration(1);
  search.onsubmit = (event) => event.preventDefault();
  afterEachAction(showModeration);
  connectLock(() => loading.cancel());
  // Back restores the search box, or the whole page as it was, after the script has run.
  addEventListener("pageshow", () => showModeration());
}
