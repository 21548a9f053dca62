/** Say that an action worked, also when it changed who is playing and so loaded the page again. */

import { me, nameOf } from "../../account/profiles.js";
import { parameter, setAddress } from "../../platform/address.js";
import { pageUrl } from "../../platform/config.js";
import { find } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";

/** @type {Record<string, () => string>} */
const OUTCOMES = {
  "signed-in": () => t("You are signed in."),
  created: () => t("Your account is ready, and you are signed in."),
  "signed-out": () =>
    t("You are signed out. {name} is playing now: tap the picture at the top to change that.", {
      name: nameOf(me()),
    }),
};

/** @param {string} text */
export function sayDone(text) {
  find("#done").textContent = text;
  find("#done").scrollIntoView({ block: "nearest" });
}

/** @returns {boolean} Whether there was one. */
export function showOutcome() {
  const done = parameter("done") ?? "";
  if (!Object.hasOwn(OUTCOMES, done)) return false;
  setAddress({ url: pageUrl("account/") });
  sayDone(OUTCOMES[done]());
  find("#done").focus();
  return true;
}
