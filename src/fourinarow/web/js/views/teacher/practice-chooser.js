/** The dialog that sets practice. A tap on a lesson, an idea or an opponent sets it. */

import { find, setText } from "../../platform/dom.js";
import { attempt } from "../../platform/forms.js";
import { t } from "../../platform/messages.js";
import { describePractice } from "../../records/practice-words.js";

/** @import { PracticeColumn } from "../../generated/api.js" */

/**
 * @param {PracticeColumn | null} toClose What one more would push off the pupils' Home.
 * @param {(chosen: object) => Promise<void>} set
 */
export function choosePractice(toClose, set) {
  const dialog = find("#practice-dialog", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const chosen = (/** @type {string} */ name) => String(new FormData(form).get(name));
  const showKind = () => {
    for (const part of form.querySelectorAll("[data-kind]"))
      part.toggleAttribute("hidden", part.getAttribute("data-kind") !== chosen("kind"));
  };
  for (const button of form.querySelectorAll("button")) {
    if (!button.value) continue;
    button.onclick = () =>
      attempt(form, async () => {
        await set({ kind: chosen("kind"), subject: button.value, count: Number(chosen("count")) });
        dialog.close();
      });
  }
  const name = toClose && describePractice(toClose).title;
  setText(find("#to-close"), name ? t("To make room, “{name}” will end.", { name }) : "");
  setText(find("[role=alert]", HTMLElement, form), "");
  form.onchange = showKind;
  showKind();
  dialog.showModal();
}
