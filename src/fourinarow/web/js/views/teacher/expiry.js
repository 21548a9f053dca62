/** The warning before an unused class is deleted. */

import { make } from "../../platform/dom.js";
import { formatDay, t } from "../../platform/messages.js";
import { onTap, sayDone } from "./parts.js";

/** @param {{name: string, deletes_at: string}} unused @param {() => Promise<unknown>} keep */
export function expiryWarning({ name, deletes_at }, keep) {
  const button = make("button", { type: "button", class: "button keep" }, t("Keep this class"));
  onTap(button, async () => {
    await keep();
    sayDone(t("{name} is kept.", { name }));
  });
  const words = t(
    "Nobody has used {name} for a long time. It will be deleted on {date}, with all its pupils’ work.",
    { name, date: formatDay(deletes_at) },
  );
  return make("p", { class: "note expiring" }, make("span", {}, words), button);
}
