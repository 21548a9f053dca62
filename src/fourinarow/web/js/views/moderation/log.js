/** The log of what moderators have done. */

import { formatMoment, t } from "../../platform/messages.js";
import { facts, row } from "./parts.js";

/** @import { LogEntry } from "../../generated/api.js" */

/** @param {string | null} name Null once the account has been deleted. */
const nameOr = (name) => name ?? t("A deleted player");

/** Also what the page says once the action has worked. @param {Pick<LogEntry, "action" | "subject"> & Partial<LogEntry>} entry */
export function whatHappened({ action, subject, details }) {
  const name = nameOr(subject);
  return {
    promote: t("{name} became a moderator.", { name }),
    demote: t("{name} stopped being a moderator.", { name }),
    rename: details?.name
      ? t("{name} was renamed {other}.", { name, other: details.name })
      : t("{name} was given a new name.", { name }),
    suspend: t("{name} was suspended.", { name }),
    lift_suspension: t("{name} was let back in.", { name }),
    reset_password: t("{name} was given a new password.", { name }),
    remove_player: subject ? t("{name} was removed.", { name }) : t("A player was removed."),
    remove_result: t("A game by {name} was removed.", { name }),
    end_tournament: t("The tournament {name} was ended.", { name }),
    delete_tournament: t("The tournament {name} was deleted.", { name }),
    set_rules: t("The site’s rules were changed."),
  }[action];
}

/** @param {LogEntry} entry */
export function logRow(entry) {
  const who = entry.by_host
    ? t("By the site’s host")
    : t("By {name}", { name: nameOr(entry.moderator) });
  return row(whatHappened(entry), facts(formatMoment(entry.at), who));
}
