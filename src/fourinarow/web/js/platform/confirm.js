/** Questions that wait for an answer. */

import { make, makeFace, makeIcon } from "./dom.js";

/** @typedef {{question: string, no: string, yes: string, icons?: string[]}} Words */

/** Ask before something is lost that cannot be had back. @param {Words} words */
export const confirmLoss = (words) => askYesOrNo(words, "button primary", "button bad");

/** Closing it is a no. @param {Words} words @returns {Promise<boolean>} */
export async function askYesOrNo(
  { question, no, yes, icons = [] },
  noStyle = "button",
  yesStyle = "button",
) {
  const buttons = make(
    "div",
    { class: "pair answers" },
    make("button", { class: noStyle, autofocus: "" }, ...icons.slice(0, 1).map(makeIcon), no),
    make("button", { class: yesStyle, value: "yes" }, ...icons.slice(1).map(makeIcon), yes),
  );
  return (await ask([question], buttons)) === "yes";
}

/** @param {string} question @param {Record<string, string>} answers Their words, by name. The last is the safe one. @param {string} [face] Of whoever it is about. */
export function askWhich(question, answers, face) {
  const buttons = Object.entries(answers).map(([value, words]) =>
    make("button", { class: "button", value }, words),
  );
  buttons.at(-1)?.setAttribute("autofocus", "");
  return ask(face ? [makeFace(face), " ", question] : [question], ...buttons);
}

/** @param {(Node | string)[]} question @param {...Element} buttons @returns {Promise<string>} A button's value; empty if it is closed. */
function ask(question, ...buttons) {
  const title = make("h2", {}, ...question);
  const form = make("form", { method: "dialog" }, title, ...buttons);
  const dialog = make("dialog", { "aria-label": String(question.at(-1)) }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}
