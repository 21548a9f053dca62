/** What the host allows: where a password may be typed, who can sign up, and who can moderate. */

import { me } from "../../account/profiles.js";
import { callAs, isSignedIn } from "../../account/session.js";
import { asApiError, call } from "../../platform/api.js";
import { find, setText } from "../../platform/dom.js";
import { sentences, t } from "../../platform/messages.js";
import { refusalText } from "../../platform/refusals.js";
import { showOnly } from "./ways-in.js";

/** Over plain HTTP no password is asked for until the server has said that it takes them. */
export let takesPasswords = self.isSecureContext !== false;

/** @param {string} reason */
function sayWhyNoPasswords(reason) {
  find("#no-passwords").hidden = takesPasswords;
  setText(find("#no-passwords"), takesPasswords ? "" : reason);
}

/** @param {string} rule */
function showRule(rule) {
  if (rule === "closed" && !find("#sign-up").hidden) showOnly("sign-in");
  find("#new-here").hidden = rule === "closed";
  find("#sign-up-closed").hidden = rule !== "closed";
  find("#join-code").hidden = rule !== "code";
  find("#join-code input", HTMLInputElement).required = rule === "code";
}

export async function showSignUpRule() {
  try {
    const answer = await call("GET", "sign-up");
    takesPasswords = answer.takes_passwords;
    showRule(answer.sign_up);
    sayWhyNoPasswords(
      sentences(
        isSignedIn(me())
          ? t("You cannot change your account from here.")
          : t("You cannot sign in here, but you can play as a guest."),
        refusalText({ code: "plain_http" }),
      ),
    );
  } catch (error) {
    sayWhyNoPasswords(asApiError(error).message);
  }
}

/** A refusal that speaks of the join code must find its box there. @param {unknown} error @returns {never} */
export function askForJoinCode(error) {
  if (["join_code_needed", "wrong_join_code"].includes(asApiError(error).refusal?.code ?? "")) {
    showRule("code");
    find("#join-code input").focus();
  }
  throw error;
}

export function showModeratorsLink() {
  callAs(me(), "GET", "session").then(({ moderator }) => {
    find("#moderate").hidden = !moderator;
  }, asApiError);
}
