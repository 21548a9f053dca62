/** Shows a new recovery code once, and takes it away before the next child comes. */

import { accountOf, me } from "../../account/profiles.js";
import { callAs, isSignedIn } from "../../account/session.js";
import { asApiError } from "../../platform/api.js";
import { config, siteUrl } from "../../platform/config.js";
import { find, setText } from "../../platform/dom.js";
import { saveFile } from "../../platform/download.js";
import { t } from "../../platform/messages.js";
import { setting } from "../../records/settings.js";

/** @typedef {{id: string, name: string, recovery_code: string}} NewCode */

const SHOWN_MS = 5 * 60_000;
/** Signing in loads the page again. The code is stored for that moment only. */
const PASSED_ON = "fourinarow-recovery-code";

/** That the last code shown here went from the screen before they said that they had it. */
const isUnkept = setting("code-unkept", false, (value) => typeof value === "boolean");

let [shownUntil, timer] = [0, 0];
/** @type {(() => void) | null} */
let onKept = null;

function hideCode() {
  clearTimeout(timer);
  find("#recovery").hidden = true;
  setText(find("#recovery-code"), "");
  document.body.classList.toggle("prints-code", false);
}

/** @param {NewCode} code */
export function showCode({ name, recovery_code }, until = Date.now() + SHOWN_MS) {
  clearTimeout(timer);
  [shownUntil, timer] = [until, setTimeout(hideCode, until - Date.now())];
  isUnkept.set(true);
  const site = String(siteUrl(""));
  setText(find("#recovery-name"), name);
  setText(find("#recovery-code"), recovery_code);
  setText(find("#recovery-site"), site);
  find("#no-code").hidden = true;
  find("#recovery").hidden = false;
  document.body.classList.toggle("prints-code", true);
  find("#recovery").scrollIntoView({ block: "nearest" });
  find("#recovery-title").focus({ preventScroll: true });
}

function saveCode() {
  const [name, code, site] = ["name", "code", "site"].map(
    (part) => find(`#recovery-${part}`).textContent,
  );
  const lines = [config.siteName, site, "", t("Your recovery code"), name, code, ""];
  isUnkept.set(false);
  saveFile("recovery-code.txt", new Blob([lines.join("\n")], { type: "text/plain" }));
}

/** @returns {(NewCode & {until: number}) | null} */
function takePassedOn() {
  try {
    const text = sessionStorage.getItem(PASSED_ON);
    sessionStorage.removeItem(PASSED_ON);
    return JSON.parse(text ?? "null");
  } catch {
    return null; // Storage is blocked.
  }
}

/** Show it on the page that follows. @param {NewCode} code @param {() => Promise<void>} leave */
export async function showCodeAfter({ id, name, recovery_code }, leave) {
  const code = { id, name, recovery_code, until: Date.now() + SHOWN_MS };
  try {
    sessionStorage.setItem(PASSED_ON, JSON.stringify(code));
  } catch {
    // Storage is blocked or full, so signing in will fail too.
  }
  await leave().catch((error) => {
    takePassedOn();
    showCode(code);
    throw error;
  });
}

/** At once, or when they say that they have the code, which nothing may cover. @param {() => void} ask */
export function afterCode(ask) {
  if (find("#recovery").hidden) ask();
  else onKept = ask;
}

export function offerCodeIfNone() {
  if (!isSignedIn(me())) return;
  callAs(me(), "GET", "account/recovery-code").then(({ has_code }) => {
    setText(
      find("#no-code span"),
      has_code
        ? t("Did you keep your recovery code? If not, get a new one.")
        : t("You have no recovery code. Get one, in case you forget your password."),
    );
    find("#have-code").hidden = !has_code;
    find("#no-code").hidden = (has_code && !isUnkept.get()) || !find("#recovery").hidden;
  }, asApiError);
}

export function connectRecoveryCode() {
  const code = takePassedOn();
  if (code && code.id === accountOf()?.id && Date.now() < code.until) showCode(code, code.until);
  else offerCodeIfNone();
  find("#save-code").onclick = saveCode;
  find("#print-code").onclick = () => print();
  const noteKept = () => {
    isUnkept.set(false);
    hideCode();
    find("#no-code").hidden = true;
    find("h1").focus();
    onKept?.();
    onKept = null;
  };
  find("#hide-code").onclick = noteKept;
  find("#have-code").onclick = noteKept;
  find("#get-code").onclick = () => {
    find("#new-code-part").setAttribute("open", "");
    find("#new-code [type=password]").focus();
  };
  find("#who").addEventListener("click", hideCode);
  addEventListener("pagehide", hideCode);
  // A timer stands still while the device sleeps.
  document.addEventListener("visibilitychange", () => Date.now() >= shownUntil && hideCode());
}
