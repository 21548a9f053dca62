/** The dialog that lists what the whiteboard can show. */

import { complaintAbout, readGame, sizeOfGame } from "../../engine/notation.js";
import { loadKernel } from "../../engine/position.js";
import { CLASSIC_SIZE, sizeField } from "../../engine/sizes.js";
import { find, make, setText } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { IDEAS } from "../puzzle-collection.js";

/** @param {(address: import("./questions.js").Address) => void} open @returns {() => void} What shows it. */
export function connectChooser(open) {
  const dialog = find("#question-dialog", HTMLDialogElement);
  find("#ideas").replaceChildren(
    ...Object.entries(IDEAS).map(([idea, { title }]) =>
      make("button", { class: "button", "data-idea": idea }, t(title)),
    ),
  );
  find("#questions").onsubmit = ({ submitter }) => {
    if (submitter && submitter.id !== "no-question") open({ ...submitter.dataset });
  };
  find("#position-form").onsubmit = async (event) => {
    event.preventDefault();
    const text = find("#position-text", HTMLInputElement).value;
    try {
      await loadKernel(sizeOfGame(text, CLASSIC_SIZE));
      const { line, shown } = readGame(text);
      setText(find("#position-trouble"), "");
      dialog.close();
      open({ pos: line.after(shown).moves, ...sizeField(line.size) });
    } catch (error) {
      setText(find("#position-trouble"), complaintAbout(error));
    }
  };
  return () => dialog.showModal();
}
