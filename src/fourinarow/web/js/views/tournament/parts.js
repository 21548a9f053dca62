/** What the tournament's views share. */

import { find, make } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";

/** A name that somebody typed. @param {string} name */
export const typed = (name) => make("bdi", { translate: "no" }, name);

/** A nickname goes with its account. @param {string} nickname */
export const called = (nickname) => nickname || t("A player");

/** A player's nickname, with its tags. @param {string} name @param {boolean} isBot @param {boolean} isGuest */
export function entrant(name, isBot, isGuest) {
  const tags = [
    // Translators: Beside a nickname that is not the name of the player's own account.
    ...(isGuest ? [" ", make("span", { class: "guest" }, t("guest"))] : []),
    ...(isBot ? [" ", make("span", { class: "bot" }, t("bot"))] : []),
  ];
  const nickname = typed(called(name));
  return tags.length ? make("span", { class: "tagged" }, nickname, ...tags) : nickname;
}

/** @param {Record<string, unknown>} shown By selector. */
export function showOnly(shown) {
  for (const [selector, isShown] of Object.entries(shown)) find(selector).hidden = !isShown;
}
