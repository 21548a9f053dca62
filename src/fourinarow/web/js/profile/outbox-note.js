/** Tell the player which games are waiting, and why. */

import { config, pageUrl } from "../platform/config.js";
import { t, tn } from "../platform/messages.js";
import { holdUp } from "./outbox.js";
import { accountOf } from "./profiles.js";
import { isWaiting, ownResults, pointsFor, results, whyRefused } from "./results.js";

/** @import { Part } from "../platform/dom.js" */
/** @import { Result } from "./results.js" */

/** @param {string} text @param {string} [page] */
const link = (text, page = "account/") => ({ text, href: pageUrl(page) });

/** Everything on this device that the server does not have. @returns {Part[]} */
export function outboxNote() {
  const player = accountOf();
  const games = config.hasServer ? results.all() : [];
  const waiting = games.filter(isWaiting);
  const own = config.hasServer ? ownResults() : [];
  const mine = own.filter(isWaiting).length;
  const others = waiting.length - mine;
  const refused = own.filter(whyRefused).length;
  const parts = [];
  if (mine) {
    parts.push(
      tn("{count} game waiting to be sent.", "{count} games waiting to be sent.", { count: mine }),
      player?.expired ? link(t("Sign in again to send your games.")) : holdUp,
    );
  }
  if (others) {
    parts.push(
      tn(
        "Another player has {count} game waiting to be sent.",
        "Another player has {count} games waiting to be sent.",
        { count: others },
      ),
    );
  }
  if (refused) {
    parts.push(
      tn("{count} game was not counted.", "{count} games were not counted.", { count: refused }),
      link(t("See why.")),
    );
  }
  const unclaimed = player
    ? own.filter((game) => pointsFor(game) && !game.player && !game.declined_by?.length).length
    : 0;
  if (unclaimed && !document.getElementById("offer")) {
    parts.push(
      link(
        tn("Claim your {count} earlier win.", "Claim your {count} earlier wins.", {
          count: unclaimed,
        }),
      ),
    );
  }
  return parts;
}

/** What became of the game that has just ended. @param {Result | null} result @returns {Part[]} */
export function deliveryNote(result) {
  if (!result || !config.hasServer) return [];
  if (whyRefused(result)) return [t("Not counted."), whyRefused(result)];
  if (result.sent) return [t("Recorded."), link(t("See the leaderboard."), "leaderboard/")];
  if (!result.player) return result.outcome === "win" ? [link(t("Sign in to be ranked."))] : [];
  if (accountOf()?.expired) return [link(t("Sign in again to send your games."))];
  return [t("Saved here, and waiting to be sent.")];
}
