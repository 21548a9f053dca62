/** What the tournament's views share. */

import { asApiError } from "../../platform/api.js";
import { fillIfChanged, find, make } from "../../platform/dom.js";
import { t, tn, withoutIsolates } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { Task } from "../../platform/task.js";
import { typed } from "../texts.js";

const requests = new Task();

/** Say why a request failed, until it is tried again. @param {() => Promise<void>} job */
export const request = (job) =>
  requests.run(job, (error, signal) =>
    showNotice(asApiError(error).message, { signal, retry: () => request(job) }),
  );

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

/** A whole message, with elements for its values. @param {(values: Record<string, string>) => string} say @param {Record<string, Node>} elements */
export function woven(say, elements) {
  const marks = Object.fromEntries(Object.keys(elements).map((name) => [name, `<${name}>`]));
  const pieces = withoutIsolates(say(marks)).split(/<(\w+)>/);
  return pieces.map((piece, index) => (index % 2 ? elements[piece] : piece));
}

/** Empty in the formats that have no set number. @param {import("../../generated/api.js").TournamentView} view */
export function roundText({ round, rounds }) {
  if (!rounds) return "";
  return round
    ? t("Round {round} of {rounds}", { round, rounds })
    : tn("{count} round", "{count} rounds", { count: rounds });
}

/** For a list whose buttons have ids. @type {typeof fillIfChanged} */
export function fillKeepingFocus(box, facts, makeChildren) {
  const focused = document.activeElement;
  fillIfChanged(box, facts, makeChildren);
  if (focused?.id && !focused.isConnected) document.getElementById(focused.id)?.focus();
}

/** @param {Record<string, unknown>} shown By selector. */
export function showOnly(shown) {
  for (const [selector, isShown] of Object.entries(shown)) find(selector).hidden = !isShown;
}
