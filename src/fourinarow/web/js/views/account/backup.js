/** Saving all that a person has to a file, and restoring it. */

import { sendWaiting } from "../../account/contact.js";
import { progressFile } from "../../account/file.js";
import {
  ProgressFileError,
  readProgressFile,
  withoutFalseWins,
} from "../../account/file-reading.js";
import {
  hasNews,
  isAnotherPupils,
  isBlank,
  mixWithMine,
  profileOf,
  restoreAsOwner,
} from "../../account/file-restoring.js";
import { accountOf, faceOf, me, nameOf } from "../../account/profiles.js";
import { parameter, setAddress } from "../../platform/address.js";
import { pageUrl } from "../../platform/config.js";
import { askWhich } from "../../platform/confirm.js";
import { StorageError } from "../../platform/database.js";
import { find } from "../../platform/dom.js";
import { saveJson } from "../../platform/download.js";
import { formatPercent, sentences, t, tn, withoutIsolates } from "../../platform/messages.js";
import { dateOf, today } from "../../records/daily.js";
import { isSafari } from "../storage-warning.js";
import { sayDone } from "./outcome.js";

/** @import { Saved } from "../../account/file-reading.js" */
/** @typedef {[tone: "good" | "bad" | "", text: string]} Outcome */

/** @param {Outcome} outcome */
const say = ([className, textContent]) =>
  Object.assign(find("#keeping [role=alert]"), { className, textContent });

/** @returns {Promise<Outcome>} */
async function save() {
  const { file, isWhole } = await progressFile();
  saveJson(`four-in-a-row-${withoutIsolates(nameOf(me()))}-${dateOf(today())}.json`, file);
  const lack = t(
    "It has only what is on this device. For your whole account, save it again when you are online and signed in.",
  );
  return [isWhole ? "good" : "", sentences(t("The file is in your downloads."), !isWhole && lack)];
}

/** @param {number} count */
const leftOut = (count) =>
  count > 0 &&
  tn("{count} record in it could not be read.", "{count} records in it could not be read.", {
    count,
  });

/** Two children's progress cannot be parted again. @param {Saved} saved */
function askWhose(saved) {
  const known = profileOf(saved);
  if (known) {
    const values = { owner: nameOf(known), name: nameOf(known) };
    const question = t("{owner} saved this file. Add it to {name}’s progress?", values);
    return askWhich(question, { new: t("Add it"), no: t("Cancel") }, faceOf(known));
  }
  const { name, picture } = saved.owner;
  const values = {
    owner: nameOf({ name, picture: picture ?? "", account: null }),
    name: nameOf(me()),
  };
  const question = t("{owner} saved this file. Add it to {name}’s progress?", values);
  const answers = { mine: t("Add it"), new: t("Restore it as a new player"), no: t("Cancel") };
  return askWhich(question, answers, picture && faceOf({ picture }));
}

/** In tenths, since a screen reader says each. @param {number} share */
function showChecking(share) {
  const percent = formatPercent(Math.floor(10 * share) / 10);
  const text = t("Checking the file’s games: {percent} done.", { percent });
  if (find("#keeping [role=alert]").textContent !== text) say(["", text]);
}

/** @param {Blob} file @returns {Promise<Outcome>} */
async function restore(file) {
  const read = await readProgressFile(file);
  if (await isAnotherPupils(read))
    return ["bad", t("A pupil saved this file. They must sign in to their class to restore it.")];
  // The account may have these games under other ids.
  if (accountOf()) await sendWaiting();
  const isNobody = !profileOf(read) && (await isBlank());
  const saved = (await hasNews(read)) ? await withoutFalseWins(read, showChecking) : read;
  const lost = leftOut(saved.unreadable);
  if (!(await hasNews(saved)))
    return ["", sentences(t("There is nothing new for you in that file."), lost)];
  say(["", ""]);
  const answer = isNobody ? "new" : await askWhose(saved);
  if (answer === "new") {
    await restoreAsOwner(saved);
    return ["", ""];
  }
  if (answer !== "mine") return ["", t("Nothing was changed.")];
  await mixWithMine(saved);
  sendWaiting();
  return ["good", sentences(t("The file’s progress is added to yours."), lost)];
}

/** @param {unknown} error @returns {Outcome} */
function explain(error) {
  if (error instanceof ProgressFileError) return ["bad", error.message];
  console.warn(error);
  const cause =
    error instanceof StorageError
      ? t("This device has no room to save your games.")
      : t("The game did not load. Check your connection.");
  return ["bad", sentences(cause, t("Nothing was changed."))];
}

let isBusy = false;

/** @param {() => Promise<Outcome>} job */
async function run(job) {
  if (isBusy) return;
  isBusy = true;
  say(await job().catch(explain));
  isBusy = false;
}

/** The page was loaded again, as the file's owner. */
function showRestored() {
  const count = parameter("restored");
  if (count === null) return;
  setAddress({ url: pageUrl("account/") });
  sayDone(sentences(t("The file’s progress is added to yours."), leftOut(Number(count))));
  find("#done").focus();
}

export function connectBackup() {
  const picker = find("#progress-file", HTMLInputElement);
  find("#safari").hidden = !isSafari();
  find("#save-progress").onclick = () => run(save);
  find("#restore-progress").onclick = () => isBusy || picker.click();
  picker.onchange = async () => {
    for (const file of picker.files ?? []) await run(() => restore(file));
    picker.value = "";
  };
  showRestored();
}
