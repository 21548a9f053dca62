/** The page's own words for each code with which the server says no. */

import { data } from "../generated/refusals.js";
import { formatRelative, t, translate } from "./messages.js";

/** @typedef {{code: string, values?: import("./messages.js").Values}} Refusal */

/** @param {Refusal} refusal */
export function refusalText({ code, values = {} }) {
  if (!Object.hasOwn(data.refusals, code)) return t("That did not work. Reload and try again.");
  const wait = formatRelative(Number(values.wait ?? 1));
  return translate(data.refusals[code], { ...values, wait });
}

/** Who cannot use an invitation's link. @param {string | null} code */
export const caveatText = (code) => translate(data.caveats[code ?? ""] ?? "");
