/** Saving all that a person has to a file, and restoring it. */

import { progressFile } from "../../account/file.js";
import { me, nameOf } from "../../account/profiles.js";
import { find } from "../../platform/dom.js";
import { saveJson } from "../../platform/download.js";
import { t } from "../../platform/messages.js";
import { dateOf, today } from "../../records/daily.js";
import { isSafari } from "../storage-warning.js";

/** @param {string} tone @param {string} text */
const say = (tone, text) =>
  Object.assign(find("#keeping [role=alert]"), { className: tone, textContent: text });

export function connectBackup() {
  find("#safari").hidden = !isSafari();
  find("#save-progress").onclick = async () => {
    saveJson(`four-in-a-row-${nameOf(me())}-${dateOf(today())}.json`, await progressFile());
    say("good", t("The file is in your downloads."));
  };
}
