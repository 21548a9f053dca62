/** The moderator's page is locked until they give their password again. */

import { accountOf, moderatorsProof } from "../../account/profiles.js";
import { find, setText } from "../../platform/dom.js";
import { act, moderate } from "./parts.js";

const form = find("#unlock", HTMLFormElement);
const field = find("[type=password]", HTMLInputElement, form);
const trouble = find("[role=alert]", HTMLElement, form);

/** @param {boolean} isLocked */
export function showLock(isLocked) {
  if (form.hidden !== isLocked) return;
  form.hidden = !isLocked;
  if (!isLocked) return;
  find("#tools").hidden = true;
  find("#notice").hidden = true;
  find("#rename-dialog", HTMLDialogElement).close();
  find("[autocomplete=username]", HTMLInputElement, form).defaultValue = accountOf()?.name ?? "";
  field.focus();
}

async function unlock() {
  const password = field.value;
  [field.value, trouble.textContent] = ["", ""];
  const { proof } = await moderate("POST", "proof", { password });
  await moderatorsProof.write(proof);
}

/** @param {() => void} reload Asks the server what may be shown. */
export function connectLock(reload) {
  form.onsubmit = (event) => {
    event.preventDefault();
    act(unlock, (message) => setText(trouble, message));
  };
  find("#lock").onclick = async () => {
    find("#done").replaceChildren(); // It may hold a password.
    showLock(true);
    await moderatorsProof.forget();
    reload();
  };
}
