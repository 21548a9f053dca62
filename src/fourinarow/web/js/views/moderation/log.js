/** The log of what moderators have done. */

import { formatMoment, t } from "../../platform/messages.js";
import { facts, row } from "./parts.js";

/** @import { LogEntry } from "../../generated/api.js" */

/** Also what the page says once the action has worked. @param {Pick<LogEntry, "action" | "subject"> & Partial<LogEntry>} entry */
export function whatHappened({ action, subject: name, details }) {
  return {
    promote: t("{name} became a moderator.", { name }),
    demote: t("{name} stopped being a moderator.", { name }),
    rename: t("{name} was renamed {other}.", { name, other: details?.name ?? "" }),
    suspend: t("{name} was suspended.", { name }),
    lift_suspension: t("{name} was let back in.", { name }),
    reset_password: t("{name} was given a new password.", { name }),
    remove_player: t("{name} was removed.", { name }),
    remove_result: t("A game by {name} was removed.", { name }),
    end_tournament: t("The tournament {name} was ended.", { name }),
  }[action];
}

/** @param {LogEntry} entry */
export function logRow(entry) {
  const who = entry.moderator ? t("By {name}", { name: entry.moderator }) : t("By the site’s host");
  return row(whatHappened(entry), facts(formatMoment(entry.at), who));
}
