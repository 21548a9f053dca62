/** Ask before something is lost that cannot be had back. */

import { make } from "./dom.js";

/** @param {{question: string, no: string, yes: string}} words @returns {Promise<boolean>} */
export function confirmLoss({ question, no, yes }) {
  const buttons = make(
    "div",
    { class: "pair" },
    make("button", { class: "button primary", autofocus: "" }, no),
    make("button", { class: "button bad", value: "yes" }, yes),
  );
  const form = make("form", { method: "dialog" }, make("h2", {}, question), buttons);
  const dialog = make("dialog", { "aria-label": question }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
