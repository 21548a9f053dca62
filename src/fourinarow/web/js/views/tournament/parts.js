/** What the tournament's views share. */

import { find, make } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";

/** A name that somebody typed. @param {string} name */
export const typed = (name) => make("bdi", { translate: "no" }, name);

/** A nickname goes with its account. @param {string} nickname */
export const called = (nickname) => nickname || t("A player");

/** A player's nickname, and a tag if a program plays. @param {string} name @param {boolean} isBot */
export const entrant = (name, isBot) =>
  isBot
    ? make(
        "span",
        { class: "tagged" },
        typed(called(name)),
        " ",
        make("span", { class: "bot" }, t("bot")),
      )
    : typed(called(name));

/** @param {Record<string, unknown>} shown By selector. */
export function showOnly(shown) {
  for (const [selector, isShown] of Object.entries(shown)) find(selector).hidden = !isShown;
}
