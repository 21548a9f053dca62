/** Before there is a code: a teacher's classes, and making one. */

import { me } from "../../account/profiles.js";
import { callAs } from "../../account/session.js";
import { spacedCode } from "../../platform/codes.js";
import { pageUrl } from "../../platform/config.js";
import { find } from "../../platform/dom.js";
import { onSubmit } from "../../platform/forms.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { typed } from "../texts.js";
import { myClasses } from "./class.js";
import { expiryWarning } from "./expiry.js";
import { sentOnce } from "./once.js";
import { sayDone, way } from "./parts.js";
import { aboutPaste } from "./pasted.js";

/** @import { ListedClass, TeachersView } from "../../generated/api.js" */

/** @type {ListedClass[]} */
let listed = [];

/** @param {ListedClass} each */
function rowsFor(each) {
  const { code, name, pupils: count } = each;
  const size = tn("{count} pupil", "{count} pupils", { count });
  const row = way(pageUrl("class/teach/", { code }), name, size, " · ", typed(spacedCode(code)));
  const keep = () => callAs(me(), "POST", `classes/${code}/keep`).then(showClasses);
  return each.is_expiring ? [row, expiryWarning(each, keep)] : [row];
}

export async function showClasses() {
  listed = await myClasses();
  find("#classes").replaceChildren(...listed.flatMap(rowsFor));
  find("#classes").hidden = listed.length === 0;
  if (find("#start").hidden) find("#another").toggleAttribute("open", listed.length === 0);
  find("#start").hidden = false;
}

/** @returns {Promise<TeachersView | undefined>} */
async function findUnlisted() {
  const made = (await myClasses()).find(({ id }) => listed.every((each) => each.id !== id));
  return made && callAs(me(), "GET", `classes/${made.code}`);
}

/** @param {(made: TeachersView) => void} open */
export function connectStart(open) {
  const once = sentOnce();
  onSubmit("#create", async ({ name, pupils }) => {
    const send = () => callAs(me(), "POST", "classes", { name, pupils: pupils.split(/\r?\n/) });
    const made = await once(send, findUnlisted);
    open(made);
    const ready = t("Your class is ready.");
    sayDone(sentences(ready, aboutPaste(pupils, made.pupils, made.left_out ?? [])));
  });
}
