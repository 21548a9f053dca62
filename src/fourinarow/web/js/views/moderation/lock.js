/** The moderator's page is locked until they give their password, and again once they leave it. */

import { find, setText } from "../../platform/dom.js";
import { whenLeftAlone } from "../../platform/left-alone.js";
import { act, keepProof, moderate } from "./parts.js";

const form = find("#unlock", HTMLFormElement);
const field = find("[type=password]", HTMLInputElement, form);
const trouble = find("[role=alert]", HTMLElement, form);

/** @param {boolean} isLocked */
export function showLock(isLocked) {
  if (form.hidden !== isLocked) return;
  form.hidden = !isLocked;
  // It may hold a pupil's password, even one that arrived after the lock.
  find("#done").replaceChildren();
  if (!isLocked) return;
  keepProof(undefined);
  find("#tools").hidden = true;
  find("#notice").hidden = true;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  field.focus();
}

async function unlock() {
  const password = field.value;
  [field.value, trouble.textContent] = ["", ""];
  keepProof((await moderate("POST", "proof", { password })).proof);
}

/** @param {() => void} stopLoading An answer on its way must not open the page again. */
export function connectLock(stopLoading) {
  const lock = () => {
    keepProof(undefined);
    if (find("#tools").hidden) return;
    stopLoading();
    showLock(true);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    act(unlock, (message) => setText(trouble, message));
  };
  find("#lock").onclick = lock;
  whenLeftAlone(lock);
}
