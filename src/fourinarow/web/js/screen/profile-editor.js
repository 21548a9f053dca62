/** The form for a profile's name and picture, and for what a parent decides about it. */

import { sendWaiting } from "../account/contact.js";
import { addPerson, freePicture } from "../account/people.js";
import { allProfiles, changeMe, isPupil, me } from "../account/profiles.js";
import { config } from "../platform/config.js";
import { confirmLoss } from "../platform/confirm.js";
import { ignoreStorageError } from "../platform/database.js";
import { find } from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { choices, meetsStrangers } from "../records/settings.js";
import { addRows } from "../records/store.js";

/** @import { Transaction } from "../platform/database.js" */
/** @typedef {{name: string, picture: string, chosen?: boolean}} Look */

/** @param {unknown} error */
export function sayNotSaved(error) {
  ignoreStorageError(error);
  showNotice(t("This browser could not save that, so nothing has changed."));
}

/** A stray tap must not undo a parent's choice. @param {boolean} isBarred @returns {() => boolean} */
function connectStrangers(isBarred) {
  if (!config.hasServer) return () => isBarred;
  const box = find("[name=no-strangers]", HTMLInputElement);
  box.checked = isBarred;
  box.onchange = async () => {
    if (box.checked || !isBarred) return;
    box.checked = true;
    box.checked = !(await confirmLoss({
      question: t("Only a parent should change this. Allow games with strangers?"),
      no: t("No strangers"),
      yes: t("Allow them"),
    }));
  };
  return () => box.checked;
}

/** @param {Look} look @param {boolean} isBarred From strangers. @param {(look: Look, isBarred: boolean) => Promise<unknown>} save */
function edit(look, isBarred, save) {
  const editor = find("#profile-dialog", HTMLDialogElement);
  const form = find("form", HTMLFormElement, editor);
  const [name, picture] = ["nickname", "picture"].map(
    (field) => /** @type {{value: string}} */ (form.elements.namedItem(field)),
  );
  [name.value, picture.value] = [look.name, look.picture];
  const barred = connectStrangers(isBarred);
  const isStored = "id" in look;
  find("#to-removal").hidden = !isStored;
  const isTeachers = isStored && isPupil();
  find("#name-field").hidden = isTeachers;
  find(".for-parents").hidden = isTeachers || (!isStored && !config.hasServer);
  form.onsubmit = () =>
    save({ name: name.value.trim(), picture: picture.value, chosen: true }, barred()).catch(
      sayNotSaved,
    );
  find("#cancel-profile").onclick = () => editor.close();
  editor.showModal();
}

/**
 * @param {(add: (tx: Transaction) => Promise<string>) => Promise<unknown>} store Runs `add`, which gives the new id.
 * @param {Pick<Look, "picture">[]} [others] Whose pictures are taken.
 */
export const editNewProfile = (store, others = allProfiles()) =>
  edit({ name: "", picture: freePicture(others) }, false, (look, isBarred) =>
    store(async (tx) => {
      const { id } = await addPerson(tx, look);
      await addRows(tx, id, [
        { key: "choice:picture", at: 1, data: look.picture },
        ...(isBarred ? [{ key: "choice:strangers", at: 1, data: "off" }] : []),
      ]);
      return id;
    }),
  );

export const editMyProfile = () =>
  edit(me(), !meetsStrangers(), async (look, isBarred) => {
    await changeMe(() => look);
    await choices.write("picture", look.picture);
    if (isBarred === meetsStrangers()) await choices.write("strangers", isBarred ? "off" : "on");
    sendWaiting();
  });
