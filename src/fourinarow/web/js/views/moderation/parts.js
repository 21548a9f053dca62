/** What the moderator's lists share: their rows, and how an action is asked about and sent. */

import { asApiError } from "../../platform/api.js";
import { confirmLoss } from "../../platform/confirm.js";
import { find, make } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { me } from "../../profile/profiles.js";
import { callAs } from "../../profile/session.js";

/** Sent to the document once an action may have changed what the page shows. */
export const CHANGED = "moderated";

/** @param {string} method @param {string} route @param {object} [data] @param {AbortSignal} [signal] */
export const moderate = (method, route, data, signal) =>
  callAs(me(), method, `moderation/${route}`, data, signal);

/** @param {...(string | false)} each */
export const facts = (...each) => each.filter(Boolean).join(" · ");

/** @param {string} title @param {string} detail @param {...(Node | string)} controls */
export const row = (title, detail, ...controls) =>
  make(
    "li",
    {},
    make("div", {}, make("b", {}, make("bdi", {}, title)), make("small", {}, detail)),
    make("span", { class: "row" }, ...controls),
  );

/** @param {string} text @param {string} href */
export const link = (text, href) => make("a", { class: "button", href }, text);

/** @param {string} text @param {() => void} onclick */
export const lossButton = (text, onclick) =>
  Object.assign(make("button", { type: "button", class: "button bad" }, text), { onclick });

/** @param {...(Node | string)} outcome */
export function report(...outcome) {
  find("#done").replaceChildren(...outcome);
  find("#done").focus();
  document.dispatchEvent(new Event(CHANGED));
}

/** @param {() => Promise<unknown>} action */
export async function attempt(action) {
  find("#notice").hidden = true;
  try {
    await action();
  } catch (error) {
    showNotice(asApiError(error).message);
    document.dispatchEvent(new Event(CHANGED));
  }
}

/** @param {string} question @param {string} yes @param {() => Promise<unknown>} action */
export async function afterAsking(question, yes, action) {
  if (await confirmLoss({ question, no: t("Cancel"), yes })) await attempt(action);
}
