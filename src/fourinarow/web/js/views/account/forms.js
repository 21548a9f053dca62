/** Signing in and out, and looking after the account. */

import { inTurn, sendWaiting } from "../../account/contact.js";
import { accountOf, me } from "../../account/profiles.js";
import { callAs, isSignedIn, removeMe, signIn, signOut } from "../../account/session.js";
import { asApiError, call } from "../../platform/api.js";
import { StorageError } from "../../platform/database.js";
import { find } from "../../platform/dom.js";
import { onSubmit } from "../../platform/forms.js";
import { t } from "../../platform/messages.js";
import { delay, Task } from "../../platform/task.js";
import { askForJoinCode, showModeratorsLink, showSignUpRule } from "./admission.js";

/** A password that is left in its box for this long is cleared, before the next child comes. */
const IDLE_MS = 60_000;

function clearPasswords() {
  for (const box of document.querySelectorAll("input")) if (box.type === "password") box.value = "";
}

/**
 * Whether it is only to be sent again: there was no connection, or a new account was refused for
 * something else. It is still cleared if left.
 * @param {HTMLFormElement} form
 * @param {import("../../platform/api.js").ApiError} error
 */
const keepsPassword = (form, { refusal }) =>
  !refusal || (form.id === "sign-up" && !refusal.code.startsWith("password_"));

/**
 * @param {string} selector
 * @param {(fields: Record<string, unknown>) => Promise<unknown>} action
 * @param {string} [done] Said once it has worked.
 */
function connectForm(selector, action, done = "") {
  const form = find(selector, HTMLFormElement);
  const message = find("[role=alert]", HTMLElement, form);
  onSubmit(selector, async (fields) => {
    message.className = "bad";
    try {
      await action(fields);
    } catch (error) {
      if (error instanceof StorageError) {
        message.textContent = t(
          "This browser is not saving anything, so it cannot keep you signed in.",
        );
        return;
      }
      if (asApiError(error).refusal?.code === "signed_out") sendWaiting(); // which finds that out
      if (!keepsPassword(form, asApiError(error))) clearPasswords();
      throw error;
    }
    form.reset();
    [message.className, message.textContent] = ["good", done];
  });
}

/** @param {string} route @param {object} credentials */
const enter = (route, credentials) =>
  inTurn(async () => {
    const session = await call("POST", route, credentials, { account: "none" });
    clearPasswords();
    await signIn(session, route === "accounts");
  });

export function showForms() {
  const account = accountOf();
  const isIn = Boolean(account && !account.expired);
  find("#signed-out").hidden = isIn;
  find("#manage").hidden = !isSignedIn(me());
  find("#sign-out").hidden = !isIn;
  find("#expired").hidden = !account?.expired;
  for (const field of document.querySelectorAll(":is(#manage, #sign-in) [autocomplete=username]")) {
    field.setAttribute("value", account?.name ?? "");
  }
}

export function connectForms() {
  if (isSignedIn(me())) showModeratorsLink();
  showSignUpRule();
  addEventListener("online", showSignUpRule);
  connectForm("#sign-in", (fields) => enter("session", fields));
  connectForm("#sign-up", (fields) => {
    showSignUpRule(); // It may have changed, or not have come when the page opened.
    return enter("accounts", fields).catch(askForJoinCode);
  });
  connectForm(
    "#change-password",
    (fields) => inTurn(() => callAs(me(), "PUT", "account/password", fields)),
    t("Your password is changed, and other devices are signed out."),
  );
  connectForm("#delete-account", (fields) =>
    inTurn(async () => {
      await callAs(me(), "DELETE", "account", fields);
      await removeMe("deleted");
    }),
  );
  find("#sign-out").onclick = signOut;

  const idling = new Task();
  document.addEventListener("input", () =>
    idling.run((signal) => delay(IDLE_MS, signal).then(clearPasswords)),
  );
  document.addEventListener("visibilitychange", () => document.hidden && clearPasswords());
  find("#who").addEventListener("click", clearPasswords);
  for (const button of document.querySelectorAll("form button:disabled"))
    button.removeAttribute("disabled");
}
