/** Saving progress to a file, restoring it, and removing a profile from the device. */

import { askYesOrNo, confirmLoss } from "../../platform/confirm.js";
import { find } from "../../platform/dom.js";
import { saveJson } from "../../platform/download.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { dateOf, today } from "../../profile/daily.js";
import { sendWaiting } from "../../profile/outbox.js";
import { accountOf, isAnonymous, me, nameOf, pictureOf } from "../../profile/profiles.js";
import {
  ProgressFileError,
  progressFile,
  readProgressFile,
  restoreProgress,
} from "../../profile/progress-file.js";
import { isWaiting, ownResults } from "../../profile/results.js";
import { forgetProfile, guestProfile, signOut } from "../../profile/session.js";
import { hasUnsynced } from "../../profile/sync.js";
import { isSafari } from "../storage-warning.js";
import { finishAs } from "./outcome.js";

/** @param {string} tone @param {string} text */
const say = (tone, text) =>
  Object.assign(find("#keeping [role=alert]"), { className: tone, textContent: text });

/** Two children's progress cannot be parted again. @param {{name: unknown, picture: string}} saved */
async function isMine({ name, picture }) {
  const [mine, theirs] = [
    me(),
    { ...me(), account: null, name: String(name ?? "").slice(0, 20), picture },
  ];
  if (isAnonymous(mine) || (mine.name === theirs.name && mine.picture === picture)) return true;
  const values = { picture: pictureOf(theirs), owner: nameOf(theirs), name: nameOf(mine) };
  const question = t("{picture} {owner} saved this file. Add it to {name}’s progress?", values);
  return askYesOrNo({ question, no: t("Cancel"), yes: t("Add it") });
}

/** @param {File} file */
async function restore(file) {
  try {
    const saved = await readProgressFile(file);
    if (!(await isMine(saved))) return void say("", t("Nothing was changed."));
    const count = restoreProgress(saved);
    const lost =
      count > 0 &&
      tn("{count} record in it could not be read.", "{count} records in it could not be read.", {
        count,
      });
    say("good", sentences(t("The file’s progress is added to yours."), lost));
    sendWaiting();
  } catch (error) {
    if (!(error instanceof ProgressFileError)) throw error;
    say("bad", error.message);
  }
}

async function remove() {
  const profile = me();
  const values = { name: nameOf(profile) };
  const isAllOnServer = accountOf() && !hasUnsynced(profile) && !ownResults().some(isWaiting);
  const question = isAllOnServer
    ? t("Remove {name} from this device? The account keeps its stars and points.", values)
    : t(
        "Remove {name} from this device? Stars, points and games that are only here will be lost.",
        values,
      );
  // Translators: Do not remove the player from this device.
  if (!(await confirmLoss({ question, no: t("Keep"), yes: t("Remove") }))) return;
  signOut(profile);
  forgetProfile(profile);
  finishAs(guestProfile().id, "removed");
}

/** @param {() => void} onChange */
export function connectBackup(onChange) {
  const picker = find("#progress-file", HTMLInputElement);
  find("#safari").hidden = !isSafari();
  find("#save-progress").onclick = () => {
    saveJson(`four-in-a-row-${nameOf(me())}-${dateOf(today())}.json`, progressFile());
    say("good", t("The file is in your downloads."));
  };
  find("#restore-progress").onclick = () => picker.click();
  picker.onchange = async () => {
    for (const file of picker.files ?? []) await restore(file);
    picker.value = "";
    onChange();
  };
  find("#remove-profile").onclick = remove;
}
