/** The way from the account page to a teacher's classes, and back to them after signing in. */

import { isPupil } from "../../account/profiles.js";
import { parameter } from "../../platform/address.js";
import { pageUrl } from "../../platform/config.js";
import { find } from "../../platform/dom.js";

export function showTeaching() {
  find("#teaching").hidden = isPupil();
}

/** Read before the address is tidied. @returns {(() => void) | null} */
export function wayBackToTeaching() {
  const code = parameter("teach");
  if (code === null) return null;
  return () => location.replace(pageUrl("class/teach/", code ? { code } : {}));
}
