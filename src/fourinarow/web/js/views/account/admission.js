/** What the host allows: who can sign up, and who can moderate. */

import { asApiError, call } from "../../platform/api.js";
import { find } from "../../platform/dom.js";
import { me } from "../../profile/profiles.js";
import { callAs } from "../../profile/session.js";

export function showSignUpRule() {
  call("GET", "sign-up").then(({ sign_up }) => {
    find("#sign-up").hidden = sign_up === "closed";
    find("#sign-up-closed").hidden = sign_up !== "closed";
    find("#join-code").hidden = sign_up !== "code";
    find("#join-code input", HTMLInputElement).required = sign_up === "code";
  }, asApiError);
}

export function showModeratorsLink() {
  callAs(me(), "GET", "session").then(({ moderator }) => {
    find("#moderate").hidden = !moderator;
  }, asApiError);
}
