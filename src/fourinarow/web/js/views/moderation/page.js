/** The moderator's page shows one list, which its address names. */

import { parameter, setAddress } from "../../platform/address.js";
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
import { tournamentRow } from "./tournaments.js";

/** By the list's route. @type {Record<string, (entry: any) => HTMLElement>} */
const ROWS = { players: playerRow, tournaments: tournamentRow, log: logRow };
/** @type {Record<string, string>} */
const EMPTY = {
  players: t("No player matches."),
  tournaments: t("There are no tournaments."),
  log: t("No moderator has done anything yet."),
};
const section = Object.keys(ROWS).find((name) => name === parameter("list")) ?? "players";
const search = find("#search", HTMLFormElement);
const loading = new Task();
let playerId = parameter("player")?.match(/^\w+$/)?.[0];
let shownPage = 1;

function leavePlayer() {
  [playerId, shownPage] = [undefined, 1];
  setAddress({ url: pageUrl("moderation/") });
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
  find("#player").hidden = !player;
  search.hidden = Boolean(player) || section !== "players";
  showPager(list, showModeration);
}

/** @param {number} page @param {AbortSignal} signal */
async function load(page, signal) {
  const query = { ...Object.fromEntries(new FormData(search)), page };
  const list = await moderate("GET", playerId ? `players/${playerId}` : section, query, signal);
  drawIfChanged(find("#entries"), list, () => draw(list));
  shownPage = list.page;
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
  find(`[data-section=${section}]`).setAttribute("aria-current", "page");
  search.oninput = () => showModeration(1);
  search.onsubmit = (event) => event.preventDefault();
  afterEachAction(showModeration);
  connectLock(showModeration);
  // Back restores the search box, or the whole page as it was, after the script has run.
  addEventListener("pageshow", () => showModeration());
  addEventListener("pagehide", () => find("#done").replaceChildren()); // It may hold a password.
}
