/** Tell the player which games are waiting, and why. */

import { config, siteUrl } from "../platform/config.js";
import { count, find, make } from "../platform/dom.js";
import { holdUp } from "./outbox.js";
import { isWaiting, results } from "./results.js";
import { identity } from "./settings.js";

/** @import { Result } from "./results.js" */

/** @param {string} text @param {string} [page] */
const link = (text, page = "account/") => make("a", { href: siteUrl(page) }, text);

/** @param {(Node | string)[]} parts */
function show(parts) {
  const note = find("#outbox");
  const fresh = make("span", {}, ...parts);
  note.hidden = parts.length === 0;
  if (note.textContent !== fresh.textContent) note.replaceChildren(fresh);
}

/** Everything on this device that the server does not have. */
export function showOutbox() {
  const player = identity.get();
  const games = config.hasServer ? results.all() : [];
  const waiting = games.filter(isWaiting);
  const mine = waiting.filter((game) => game.player === player?.name).length;
  const refused = games.filter((game) => game.refusal && game.player === player?.name).length;
  const parts = [];
  if (mine) {
    const cause = player?.expired ? link("Sign in again to send them.") : holdUp;
    parts.push(`${count(mine, "game")} waiting to be sent. `, cause, " ");
  }
  if (waiting.length > mine) {
    parts.push(`${count(waiting.length - mine, "game")} waiting for another player to sign in. `);
  }
  if (refused) parts.push(`The server refused ${count(refused, "game")}. `, link("See why."));
  show(parts);
}

/** What became of the game that has just ended. @param {Result | null} result */
export function showDelivery(result) {
  if (!result || !config.hasServer) show([]);
  else if (result.refusal) show([`Not counted. ${result.refusal}`]);
  else if (result.sent) show(["Recorded. ", link("See the leaderboard.", "leaderboard/")]);
  else if (!result.player) show(result.outcome === "win" ? [link("Sign in to be ranked.")] : []);
  else if (identity.get()?.expired) show(["Saved here. ", link("Sign in again to send it.")]);
  else show(["Saved here, and waiting to be sent."]);
}
