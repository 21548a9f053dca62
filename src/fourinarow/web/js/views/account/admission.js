/** What the host allows: who can sign up, and who can moderate. */

import { me } from "../../account/profiles.js";
import { callAs } from "../../account/session.js";
import { asApiError, call } from "../../platform/api.js";
import { find } from "../../platform/dom.js";

/** @param {string} rule */
function showRule(rule) {
  find("#sign-up").hidden = rule === "closed";
  find("#sign-up-closed").hidden = rule !== "closed";
  find("#join-code").hidden = rule !== "code";
  find("#join-code input", HTMLInputElement).required = rule === "code";
}

export function showSignUpRule() {
  call("GET", "sign-up").then(({ sign_up }) => showRule(sign_up), asApiError);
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
