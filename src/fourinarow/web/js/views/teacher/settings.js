/** The Settings tab. */

import { accountOf } from "../../account/profiles.js";
import { spacedCode } from "../../platform/codes.js";
import { pageUrl } from "../../platform/config.js";
import { confirmLoss } from "../../platform/confirm.js";
import { drawIfChanged, fillIfChanged, find, make, setText } from "../../platform/dom.js";
import { saveFile, saveJson } from "../../platform/download.js";
import { attempt, onSubmit } from "../../platform/forms.js";
import { forgetTypedPasswords } from "../../platform/left-alone.js";
import { formatDay, t } from "../../platform/messages.js";
import { typed } from "../texts.js";
import {
  ask,
  askForFile,
  change,
  currentCode,
  readClassAgain,
  setClass,
  theClass,
} from "./class.js";
import { sentOnce } from "./once.js";
import { onTap, sayDone } from "./parts.js";

/** @param {{id: string, name: string}} teacher */
async function removeTeacher({ id, name }) {
  const isMe = id === accountOf()?.id;
  const question = isMe
    ? t("Leave this class? Only one of its teachers can add you again.")
    : t("Remove {name} as a teacher? They will not see this class any more.", { name });
  if (!(await confirmLoss({ question, no: t("Cancel"), yes: t("Remove") }))) return;
  const view = await ask("DELETE", `/teachers/${id}`);
  if (isMe) return location.replace(pageUrl("class/teach/"));
  setClass(view);
  sayDone(t("{name} is removed.", { name }));
}

/** @param {{id: string, name: string}} teacher */
function teacherRow(teacher) {
  const button = make("button", { type: "button", class: "button bad" }, t("Remove"));
  button.onclick = () => attempt(find("#add-teacher"), () => removeTeacher(teacher));
  return make("li", {}, typed(teacher.name), theClass.teachers.length > 1 ? button : "");
}

export function showSettings() {
  const { name, teachers, deletes_at } = theClass;
  const field = find("#rename-class input", HTMLInputElement);
  drawIfChanged(field, name, () => Object.assign(field, { value: name }));
  fillIfChanged(find("#teachers"), teachers, () => teachers.map(teacherRow));
  const date = formatDay(deletes_at);
  setText(find("#deletes-at"), t("This one is safe until {date}.", { date }));
}

/** @param {() => void} showNewCode */
export function connectSettings(showNewCode) {
  onSubmit("#rename-class", async ({ name }) => {
    await change("PATCH", "", { name });
    sayDone(t("The name is changed."));
  });
  onSubmit("#add-teacher", async ({ name }) => {
    await change("POST", "/teachers", { name });
    find("#add-teacher", HTMLFormElement).reset();
    sayDone(t("{name} teaches this class too, and finds it under “Your classes”.", { name }));
  });
  const [changeOnce, deleteOnce] = [sentOnce(), sentOnce()];
  onSubmit("#change-code", async () => {
    const question = t("Change the code? The cards will need printing again.");
    if (!(await confirmLoss({ question, no: t("Cancel"), yes: t("Change the code") }))) return;
    const old = theClass.code;
    const findChanged = () => readClassAgain().then((now) => (now.code === old ? undefined : now));
    setClass(await changeOnce(() => ask("POST", "/code"), findChanged));
    showNewCode();
    sayDone(t("The new code is {code}.", { code: spacedCode(theClass.code) }));
  });
  onSubmit("#download-class", async () => {
    saveFile(`${theClass.name}.xlsx`, await askForFile("/data.xlsx"));
  });
  onTap(find("#download-json"), async () =>
    saveJson(`${theClass.name}.json`, await ask("GET", "/data")),
  );
  onSubmit("#delete-class", async ({ password }) => {
    forgetTypedPasswords();
    const findGone = async () => ((await currentCode()) ? undefined : true);
    await deleteOnce(() => ask("DELETE", "", { password }), findGone);
    location.replace(pageUrl("class/teach/", { done: "deleted" }));
  });
}
