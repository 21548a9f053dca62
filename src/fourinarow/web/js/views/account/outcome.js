/** Say that an action worked, also when it changed who is playing and so loaded the page again. */

import { parameter, setAddress } from "../../platform/address.js";
import { pageUrl } from "../../platform/config.js";
import { find } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { accountOf, me, nameOf, switchTo } from "../../profile/profiles.js";

/** @type {Record<string, string>} */
const OUTCOMES = {
  "signed-in": t("You are signed in."),
  created: t("Your account is ready, and you are signed in."),
  "signed-out": t(
    "You are signed out. {name} is playing now: tap the picture at the top to change that.",
    { name: nameOf(me()) },
  ),
  deleted: t("The account is deleted, with its points and games."),
  removed: t("That player is removed from this device."),
};

/** @param {string} text */
export function sayDone(text) {
  find("#done").textContent = text;
  find("#done").scrollIntoView({ block: "nearest" });
}

/** @param {string} profile @param {string} done In OUTCOMES. */
export const finishAs = (profile, done) => switchTo(profile, pageUrl("account/", { done }));

export function showOutcome() {
  const done = parameter("done") ?? "";
  if (!Object.hasOwn(OUTCOMES, done)) return;
  setAddress({ url: pageUrl("account/") });
  const isForgotten = ["signed-in", "created"].includes(done) && !accountOf();
  find("#done").classList.toggle("good", !isForgotten);
  sayDone(
    isForgotten
      ? t("This browser is not saving anything, so it cannot keep you signed in.")
      : OUTCOMES[done],
  );
  find("#done").focus();
}
