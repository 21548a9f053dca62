/** The page's own words for each code with which the server says no. */

import { data } from "../generated/refusals.js";
import { find, make } from "./dom.js";
import { formatRelative, t, translate } from "./messages.js";

/** @typedef {{code: string, values?: import("./messages.js").Values}} Refusal */

/** @param {Refusal} refusal */
export function refusalText({ code, values = {} }) {
  if (!Object.hasOwn(data.refusals, code)) return t("That did not work. Reload and try again.");
  const wait = formatRelative(Number(values.wait ?? 1));
  return translate(data.refusals[code], { ...values, wait });
}

/** Say who cannot use an invitation's link. A flag to type stays whole. @param {string | null} code */
export function showCaveat(code) {
  const parts = translate(data.caveats[code ?? ""] ?? "").split(/(--\w+ [\d.]+\d)/);
  find("#caveat").replaceChildren(
    ...parts.map((part, index) => (index % 2 ? make("kbd", { dir: "ltr" }, part) : part)),
  );
}
