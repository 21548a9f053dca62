/** Signing in and out, and looking after the account. */

import { inTurn, sendWaiting } from "../../account/contact.js";
import { accountOf, me } from "../../account/profiles.js";
import { callAs, isSignedIn, removeMe, signIn, signOut } from "../../account/session.js";
import { asApiError, call } from "../../platform/api.js";
import { StorageError } from "../../platform/database.js";
import { find } from "../../platform/dom.js";
import { onSubmit } from "../../platform/forms.js";
import { forgetTypedPasswords, whenLeftAlone } from "../../platform/left-alone.js";
import { t } from "../../platform/messages.js";
import { askForJoinCode, showModeratorsLink, showSignUpRule, takesPasswords } from "./admission.js";
import { sayDone } from "./outcome.js";
import { connectRecoveryCode, offerCodeIfNone, showCode, showCodeAfter } from "./recovery-code.js";
import { connectWaysIn } from "./ways-in.js";

/** A password that is left in its box for this long is cleared, before the next child comes. */
const IDLE_MS = 60_000;

/** A refusal leaves the recovery code, so that one wrong digit can be put right. */
function clearSecrets() {
  forgetTypedPasswords();
  find("#recover [name=recovery_code]", HTMLInputElement).value = "";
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
 */
function connectForm(selector, action) {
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
      if (!keepsPassword(form, asApiError(error))) forgetTypedPasswords();
      throw error;
    }
    form.reset();
    form.closest("details")?.removeAttribute("open");
  });
}

/** The routes of requests that got no answer, and so may have worked. @type {Set<string>} */
const unanswered = new Set();

/**
 * Signing up and recovering work only once. If the first answer was lost, the password that it
 * set signs in, and a new recovery code replaces the one that nobody saw.
 * @param {Record<string, unknown>} fields
 */
async function takeUpLostAnswer({ name, password, new_password = password }) {
  const proof = { password: new_password };
  const session = await call("POST", "session", { name, ...proof }, { account: "none" });
  const code = await call("POST", "account/recovery-code", proof, { account: session.id });
  return { ...session, ...code };
}

/** @param {string} route @param {Record<string, unknown>} fields */
const askToEnter = (route, fields) =>
  call("POST", route, fields, { account: "none" }).catch((error) => {
    const code = asApiError(error).refusal?.code;
    if (!code) unanswered.add(route);
    if (!unanswered.has(route) || (code !== "name_taken" && code !== "wrong_recovery_code"))
      throw error;
    return takeUpLostAnswer(fields).catch((second) => {
      throw asApiError(second).refusal ? error : second;
    });
  });

/** @param {string} route @param {Record<string, unknown>} fields */
const enter = (route, fields) =>
  inTurn(async () => {
    const session = await askToEnter(route, fields);
    clearSecrets();
    const leave = () => signIn(session, route === "accounts");
    await (session.recovery_code ? showCodeAfter(session, leave) : leave());
  });

/** @param {unknown} password */
async function getNewCode(password) {
  const code = await callAs(me(), "POST", "account/recovery-code", { password });
  showCode({ ...accountOf(), ...code });
}

/** A new password ends the recovery code. @param {Record<string, unknown>} fields */
async function changePassword(fields) {
  await callAs(me(), "PUT", "account/password", fields);
  sayDone(t("Your password is changed, and other devices are signed out."));
  await getNewCode(fields.new_password).catch(offerCodeIfNone);
}

export function showForms() {
  const account = accountOf();
  const isIn = Boolean(account && !account.expired);
  find("#signed-out").hidden = isIn || !takesPasswords;
  find("#manage").hidden = !isSignedIn(me()) || !takesPasswords;
  find("#get-code").hidden = !takesPasswords;
  find("#sign-out").hidden = !isIn;
  find("#expired").hidden = !account?.expired;
  for (const field of document.querySelectorAll(
    ":is(#manage, #sign-in, #recover) [autocomplete=username]",
  )) {
    field.setAttribute("value", account?.name ?? "");
  }
}

export function connectForms() {
  if (isSignedIn(me())) showModeratorsLink();
  const askTheRules = () => showSignUpRule().then(showForms);
  askTheRules();
  addEventListener("online", askTheRules);
  connectRecoveryCode();
  connectWaysIn(clearSecrets);
  connectForm("#recover", (fields) => enter("recovery", fields));
  connectForm("#new-code", (fields) => inTurn(() => getNewCode(fields.password)));
  connectForm("#sign-in", (fields) => enter("session", fields));
  connectForm("#sign-up", (fields) => {
    askTheRules(); // It may have changed, or not have come when the page opened.
    return enter("accounts", fields).catch(askForJoinCode);
  });
  connectForm("#change-password", (fields) => inTurn(() => changePassword(fields)));
  connectForm("#delete-account", (fields) =>
    inTurn(async () => {
      await callAs(me(), "DELETE", "account", fields);
      await removeMe("deleted");
    }),
  );
  find("#sign-out").onclick = signOut;

  whenLeftAlone(clearSecrets, IDLE_MS);
  document.addEventListener("visibilitychange", () => document.hidden && forgetTypedPasswords());
  find("#who").addEventListener("click", clearSecrets);
  for (const button of document.querySelectorAll("form button:disabled"))
    button.removeAttribute("disabled");
}
