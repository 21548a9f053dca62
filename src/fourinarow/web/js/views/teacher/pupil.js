/** One pupil's dialog: their pictures, card and name, and removing them. */

import { confirmLoss } from "../../platform/confirm.js";
import { find, setText } from "../../platform/dom.js";
import { attempt, onSubmit } from "../../platform/forms.js";
import { t } from "../../platform/messages.js";
import { typed } from "../texts.js";
import { printCards } from "./cards.js";
import { change, theClass } from "./class.js";
import { picturesInOrder, sayDone } from "./parts.js";

const dialog = find("#pupil-dialog", HTMLDialogElement);
const form = find("#pupil-dialog form", HTMLFormElement);
const nameField = find("input", HTMLInputElement, form);
let pupil = { id: "", name: "", pictures: [""] };

/** @param {string} id @param {string} [outcome] */
function show(id, outcome = "") {
  pupil = theClass.pupils.find((each) => each.id === id) ?? pupil;
  find("#pupil-name").replaceChildren(typed(pupil.name));
  nameField.value = pupil.name;
  find("#pupil-pictures").replaceChildren();
  find("#reveal").hidden = false;
  setText(find("[role=alert]", HTMLElement, form), "");
  setText(find("[role=status]", HTMLElement, form), outcome);
}

/** @param {string} id */
export function openPupil(id) {
  show(id);
  dialog.showModal();
}

function reveal() {
  find("#pupil-pictures").replaceChildren(picturesInOrder(pupil.pictures));
  find("#reveal").hidden = true;
  find("#pupil-name").focus();
}

async function saveName() {
  const name = nameField.value.trim();
  if (!name || name === pupil.name) return;
  await change("PATCH", `/pupils/${pupil.id}`, { name });
  show(pupil.id, t("The name is changed."));
}

async function giveNewPictures() {
  const { id, name } = pupil;
  const question = t("Give {name} new pictures? Their old pictures and card stop working.", {
    name,
  });
  if (!(await confirmLoss({ question, no: t("Cancel"), yes: t("New pictures") }))) return;
  await change("POST", `/pupils/${id}/pictures`);
  show(pupil.id, t("{name} has new pictures. Print their new card.", { name }));
}

async function remove() {
  const { id, name } = pupil;
  const question = t(
    "Remove {name} from the class? Their stars, games, practice and results are lost for good.",
    { name },
  );
  if (!(await confirmLoss({ question, no: t("Keep"), yes: t("Remove") }))) return;
  await change("DELETE", `/pupils/${id}`);
  dialog.close();
  sayDone(t("{name} is removed.", { name }));
}

export function connectPupil() {
  find("#reveal").onclick = reveal;
  find("#print-card").onclick = () =>
    attempt(form, () => saveName().then(() => printCards([pupil.id])));
  find("#new-pictures").onclick = () => attempt(form, giveNewPictures);
  find("#remove-pupil").onclick = () => attempt(form, remove);
  onSubmit("#pupil-dialog form", saveName);
  find("#close-pupil").onclick = () => attempt(form, () => saveName().then(() => dialog.close()));
  // A change draws the list again, so the browser has lost the button that opened this.
  dialog.onclose = () => document.getElementById(`pupil-${pupil.id}`)?.focus();
}
