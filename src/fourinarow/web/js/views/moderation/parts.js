/** What the moderator's lists share: their rows, and how an action is asked about and sent. */

import { me } from "../../account/profiles.js";
import { callerId } from "../../account/session.js";
import { asApiError, call } from "../../platform/api.js";
import { confirmLoss } from "../../platform/confirm.js";
import { find, make, setDisabled } from "../../platform/dom.js";
import { isBusy, whileBusy } from "../../platform/forms.js";
import { t } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";

const tools = find("#tools");
let refresh = async () => {};
/** That the moderator gave their password. It is stored nowhere, so it goes with the page. @type {string | undefined} */
let proof;

/** @param {string | undefined} given */
export function keepProof(given) {
  proof = given;
}

/** @param {() => Promise<void>} listener Shows what an action may have changed. */
export function afterEachAction(listener) {
  refresh = listener;
}

/** @param {string} method @param {string} route @param {object} [data] @param {AbortSignal} [signal] */
export const moderate = (method, route, data, signal) =>
  call(method, `moderation/${route}`, data, {
    signal,
    account: callerId(me()),
    secret: proof,
  });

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

/** To another page, in a tab of its own, since leaving this one locks it. @param {string} text @param {string} href */
export const linkAway = (text, href) =>
  make("a", { class: "button", href, target: "_blank" }, text);

/** @param {string} text @param {() => void} onclick */
export const lossButton = (text, onclick) =>
  Object.assign(make("button", { type: "button", class: "button bad" }, text), {
    onclick: whenIdle(onclick),
  });

/** @param {...(Node | string)} outcome */
export function sayDone(...outcome) {
  find("#done").replaceChildren(...outcome);
  find("#done").focus();
}

/** @param {boolean} working */
function showWorking(working) {
  for (const note of document.querySelectorAll(".working"))
    note.textContent = working ? t("Working…") : "";
  for (const button of document.querySelectorAll(":is(#actions, #entries, form.acts) button"))
    setDisabled(button, working);
}

/** Make a handler do nothing while an action is on its way. @param {() => unknown} handler */
export const whenIdle = (handler) => () => {
  if (!isBusy(tools)) handler();
};

/**
 * One action at a time, each until the page shows what came of it.
 * @param {() => Promise<unknown>} action
 * @param {(message: string) => void} [sayWhyNot]
 */
export function act(action, sayWhyNot = showNotice) {
  const job = async () => {
    find("#notice").hidden = true;
    await action().catch((error) => sayWhyNot(asApiError(error).message));
    await refresh();
  };
  return whileBusy(tools, job, showWorking);
}

/** @param {string} question @param {string} yes @param {() => Promise<unknown>} action */
export async function afterAsking(question, yes, action) {
  if (await confirmLoss({ question, no: t("Cancel"), yes })) await act(action);
}
