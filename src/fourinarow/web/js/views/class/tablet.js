/** A class's tablet: it takes a code once, and then waits on the list of names. */

import { forgetClass, pupilsHere, takeCode } from "../../account/classes.js";
import { sendWaiting } from "../../account/contact.js";
import { seatGuest } from "../../account/people.js";
import { handOver, isPupil, me } from "../../account/profiles.js";
import { enterByCard } from "../../account/pupils.js";
import { isSignedIn } from "../../account/session.js";
import { parameter, setAddress } from "../../platform/address.js";
import { ApiError, asApiError } from "../../platform/api.js";
import { plainCode } from "../../platform/codes.js";
import { pageUrl } from "../../platform/config.js";
import { confirmLoss } from "../../platform/confirm.js";
import { reading, StorageError } from "../../platform/database.js";
import { fillIfChanged, find, make, setText } from "../../platform/dom.js";
import { attempt, whileBusy } from "../../platform/forms.js";
import { whenLeftAlone } from "../../platform/left-alone.js";
import { t } from "../../platform/messages.js";
import { knownClasses } from "../../records/classes.js";
import { allPending } from "../../records/store.js";
import { sayNotSaved } from "../../screen/profile-editor.js";
import { showNames } from "./names.js";
import { PictureLock } from "./pictures.js";
import { offerTable } from "./table-offer.js";

/** @import { KnownClass } from "../../records/classes.js" */

const CARD = "#card=";
const REFRESH_MS = 60_000;
/** A child who walks away leaves no pictures on the screen for longer. */
const IDLE_MS = 60_000;

/** The id or the code of the class to show. */
let wanted = "";
/** @type {"names" | "code" | "busy"} */
let step = "names";
/** @type {PictureLock | undefined} */
let lock;

/** @param {string} key */
const classWith = (key) => knownClasses.value.find(({ id, code }) => key === id || key === code);
const shownClass = () => classWith(wanted) ?? knownClasses.value.at(0);

function closeLock() {
  lock?.close();
  lock = undefined;
}

/** @param {string} key A class's id. */
function showClass(key) {
  closeLock();
  [wanted, step] = [key, "names"];
  setAddress({ url: pageUrl("class/", { id: key }) });
  showTablet();
}

/** @param {import("./names.js").Pupil} pupil */
function openLock(pupil) {
  closeLock();
  lock = new PictureLock(() => /** @type {KnownClass} */ (shownClass()), pupil);
  showTablet();
  find("#lock-title").focus();
}

/** @param {KnownClass} shown */
function showWhichClass(shown) {
  const classes = knownClasses.value.map(({ id, name }) => ({ id, name }));
  fillIfChanged(find("#which-class"), [classes, shown.id], () =>
    classes.map(({ id, name }) => {
      if (classes.length === 1) return make("bdi", {}, name);
      const state = { class: "button", "aria-pressed": String(id === shown.id) };
      const button = make("button", state, make("bdi", {}, name));
      button.onclick = () => {
        showClass(id);
        find("#list-title").focus();
      };
      return button;
    }),
  );
}

export function showTablet() {
  const shown = shownClass();
  if (!shown?.pupils.some(({ id }) => id === lock?.pupil.id)) closeLock();
  const isFree = !lock && step !== "busy";
  find("#lock").hidden = !lock;
  find("#list").hidden = find("#tablet").hidden = !isFree || !shown;
  find("#joining").hidden = !isFree || Boolean(shown && !shown.needsCode && step !== "code");
  find("#needs-code").hidden = !shown?.needsCode || step === "code";
  if (!shown) return;
  showWhichClass(shown);
  offerTable(shown);
  showNames(t("Tap your name"), shown.pupils, openLock);
}

/** @param {string} code */
async function join(code) {
  const { known, isTaught } = await takeCode(code);
  if (isTaught) location.replace(pageUrl("class/teach/", { code }));
  else showClass(known.id);
}

const dropCard = () => setAddress({ url: location.href.split("#")[0] });

/**
 * The page loads again if the last pupil's session turns out to have ended. So the card stays in
 * the address meanwhile, and so does a cancelled one, to be explained again.
 * @param {string} code @param {string} card
 */
async function useCard(code, card) {
  try {
    await enterByCard(classWith(code) ?? (await takeCode(code)).known, card);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) dropCard();
    throw error;
  }
}

/** Do what a link asks, or else say why not, above the names or the code box. @param {() => Promise<void>} job */
async function follow(job) {
  step = "busy";
  setText(find("#class-message"), t("Connecting…"));
  let trouble = "";
  try {
    await job();
  } catch (error) {
    if (error instanceof StorageError) sayNotSaved(error);
    else trouble = asApiError(error).message;
    step = classWith(wanted) ? "names" : "code";
    showTablet();
  }
  setText(find("#class-message"), trouble);
}

function readAddress() {
  const code = plainCode(parameter("code") ?? "");
  const card = location.hash.startsWith(CARD) && location.hash.slice(CARD.length);
  const mayTeach = isSignedIn(me()) && !isPupil();
  wanted = code || (parameter("id") ?? me().account?.classId ?? "");
  if (!code) dropCard();
  if (code && card) follow(() => useCard(code, card));
  else if (code && (mayTeach || !classWith(code))) follow(() => join(code));
  else if (mayTeach && !shownClass()) follow(async () => location.replace(pageUrl("class/teach/")));
}

/** @param {string} id A class's. */
async function hasUnsentWork(id) {
  const pending = await reading(allPending);
  return pupilsHere(id).some((pupil) => pending.get(pupil.id)?.unsent);
}

async function forget() {
  const { id, name } = /** @type {KnownClass} */ (shownClass());
  if (await hasUnsentWork(id)) await sendWaiting();
  const question = (await hasUnsentWork(id))
    ? t("Forget {name} on this device? Some work has not been sent, and will be lost.", { name })
    : t("Forget {name} on this device? The pupils keep all their work.", { name });
  if (await confirmLoss({ question, no: t("Keep"), yes: t("Remove") }))
    await forgetClass(id).catch(sayNotSaved);
}

export function connectTablet() {
  find(".code-box", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    setText(find("#class-message"), "");
    const code = plainCode(find(".code-box input", HTMLInputElement).value) || "-";
    attempt(find("#joining"), () =>
      join(code).catch((error) => {
        if (!(error instanceof StorageError)) throw error;
        sayNotSaved(error);
      }),
    );
  };
  find("#not-me").onclick = () => {
    showClass(wanted);
    find("#list-title").focus();
  };
  find("#as-guest").onclick = () => handOver(seatGuest, "").catch(sayNotSaved);
  find("#add-class").onclick = () => {
    step = "code";
    showTablet();
    Object.assign(find(".code-box input"), { value: "" }).focus();
  };
  find("#forget-class").onclick = () => whileBusy(find("#forget-class"), forget);
  whenLeftAlone(() => lock && showClass(wanted), IDLE_MS);
  setInterval(() => document.hidden || sendWaiting(), REFRESH_MS);
  addEventListener("hashchange", () => location.hash.startsWith(CARD) && location.reload());
  readAddress();
}
