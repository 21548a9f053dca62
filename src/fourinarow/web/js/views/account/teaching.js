/** A teacher who came here only to sign in goes back to their classes. */

import { parameter } from "../../platform/address.js";
import { pageUrl } from "../../platform/config.js";

/** Ask before the address is tidied. @returns {(() => void) | null} */
export function wayBackToTeaching() {
  const code = parameter("teach");
  if (code === null) return null;
  return () => location.replace(pageUrl("class/teach/", code ? { code } : {}));
}
