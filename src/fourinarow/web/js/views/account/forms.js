/** Signing in and out, and looking after the account. */

import { asApiError, call } from "../../platform/api.js";
import { askYesOrNo } from "../../platform/confirm.js";
import { find } from "../../platform/dom.js";
import { saveJson } from "../../platform/download.js";
import { onSubmit } from "../../platform/forms.js";
import { t } from "../../platform/messages.js";
import { delay, Task } from "../../platform/task.js";
import { checkEverybodySoon, inTurn, sendWaiting } from "../../profile/outbox.js";
import {
  accountOf,
  addProfile,
  isAnonymous,
  me,
  nameOf,
  pictureOf,
} from "../../profile/profiles.js";
import { progressOf } from "../../profile/progress.js";
import { amend, ownResults } from "../../profile/results.js";
import { unfinishedGames } from "../../profile/saved-games.js";
import { seats } from "../../profile/seats.js";
import {
  callAs,
  forgetProfile,
  guestProfile,
  isSignedIn,
  linkProfile,
  profileOf,
  releaseNamesake,
  signOut,
} from "../../profile/session.js";
import { restartSync } from "../../profile/sync.js";
import { askForJoinCode, showModeratorsLink, showSignUpRule } from "./admission.js";
import { finishAs } from "./outcome.js";

/** @import { Session } from "../../generated/api.js" */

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
      if (asApiError(error).refusal?.code === "signed_out") sendWaiting(); // which finds that out
      if (!keepsPassword(form, asApiError(error))) clearPasswords();
      throw error;
    }
    form.reset();
    [message.className, message.textContent] = ["good", done];
  });
}

const hasPlayed = () =>
  [Object.keys(progressOf(me().id)), ownResults(), unfinishedGames(), seats.all()].some(
    (list) => list.length > 0,
  );

/** The one who signs in may not be the one who has been playing. @param {Session} session */
async function profileFor(session) {
  const known = profileOf(session);
  if (known) return known;
  if (me().account) return addProfile();
  if (!hasPlayed() && isAnonymous(me())) return me();
  const question = t("Have you been playing here as {picture} {name}?", {
    picture: pictureOf(me()),
    name: nameOf(me()),
  });
  const isMe = await askYesOrNo({
    question,
    no: t("No, that was someone else"),
    yes: t("Yes, that’s me"),
  });
  if (!isMe) return addProfile();
  for (const game of ownResults()) amend(game, { profile: me().id });
  return me();
}

/** @param {string} route @param {object} credentials @param {string} done */
const signIn = (route, credentials, done) =>
  inTurn(async () => {
    /** @type {Session} */
    const session = await call("POST", route, credentials, { account: "none" });
    clearPasswords();
    if (route === "accounts") releaseNamesake(session);
    const profile = await profileFor(session);
    linkProfile(profile, session);
    restartSync(profile);
    checkEverybodySoon();
    finishAs(profile.id, done);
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

/** The kernel must be loaded. */
export function connectForms() {
  if (isSignedIn(me())) showModeratorsLink();
  showSignUpRule();
  addEventListener("online", showSignUpRule);
  connectForm("#sign-in", (fields) => signIn("session", fields, "signed-in"));
  connectForm("#sign-up", (fields) => {
    showSignUpRule(); // It may have changed, or not have come when the page opened.
    return signIn("accounts", fields, "created").catch(askForJoinCode);
  });
  connectForm(
    "#change-password",
    (fields) => inTurn(() => callAs(me(), "PUT", "account/password", fields)),
    t("Your password is changed, and other devices are signed out."),
  );
  connectForm(
    "#download-data",
    async () => saveJson("four-in-a-row.json", await callAs(me(), "GET", "account/data")),
    t("The file is in your downloads."),
  );
  connectForm("#delete-account", (fields) =>
    inTurn(async () => {
      await callAs(me(), "DELETE", "account", fields);
      forgetProfile(me());
      finishAs(guestProfile().id, "deleted");
    }),
  );
  find("#sign-out").onclick = () => {
    signOut(me());
    finishAs(guestProfile().id, "signed-out");
  };

  const idling = new Task();
  document.addEventListener("input", () =>
    idling.run((signal) => delay(IDLE_MS, signal).then(clearPasswords)),
  );
  document.addEventListener("visibilitychange", () => document.hidden && clearPasswords());
  find("#who").addEventListener("click", clearPasswords);
  for (const button of document.querySelectorAll("form button:disabled"))
    button.removeAttribute("disabled");
}
