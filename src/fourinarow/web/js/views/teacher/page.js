/** The teacher's page shows their classes, or one tab of the class that its address names. */

import { isPupil, me } from "../../account/profiles.js";
import { callAs, isSignedIn } from "../../account/session.js";
import { parameter, setAddress } from "../../platform/address.js";
import { asApiError } from "../../platform/api.js";
import { plainCode, spacedCode } from "../../platform/codes.js";
import { pageUrl, setTitle } from "../../platform/config.js";
import { drawIfChanged, fillIfChanged, find, setText } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { typed } from "../texts.js";
import { putCardsAway } from "./cards.js";
import { change, myClasses, setClass, theClass, whenClassChanges } from "./class.js";
import { expiryWarning } from "./expiry.js";
import { sayDone } from "./parts.js";
import { coverNames, openPractice } from "./practice.js";
import { connectPupils, openPupils, showPupils } from "./pupils.js";
import { connectSettings, showSettings } from "./settings.js";
import { connectStart, showClasses } from "./start.js";
import { connectTournaments, openTournaments } from "./tournaments.js";

/** @type {import("./grid-cell.js").Coach} */
let coach;

/** Each opens its tab, and may give what closes it. @type {Record<string, () => (() => void) | void>} */
const TABS = {
  practice: () => openPractice(coach),
  pupils: openPupils,
  tournaments: openTournaments,
  settings: () => {},
};

let tab = "";
/** @type {(() => void) | void} */
let closeTab;

/** @param {string} name */
const addressOf = (name) => pageUrl("class/teach/", { code: theClass.code, tab: name });

/** @param {string} next */
function showTab(next) {
  if (closeTab) closeTab();
  tab = next;
  setAddress({ url: addressOf(tab) });
  setText(find("#done"), "");
  for (const name of Object.keys(TABS)) {
    find(`#tab-${name}`).setAttribute("aria-current", name === tab ? "page" : "false");
    find(`#${name}`).hidden = name !== tab;
  }
  closeTab = TABS[tab]();
}

function showClass() {
  const { id, name, code, is_expiring, deletes_at } = theClass;
  setTitle(name);
  if (history.state?.id === id && history.state.code !== code)
    setText(find("#done"), t("The new code is {code}.", { code: spacedCode(code) }));
  setAddress({ url: addressOf(tab), state: { id, code } });
  fillIfChanged(find("h1"), name, () => [typed(name)]);
  for (const each of Object.keys(TABS)) find(`#tab-${each}`).setAttribute("href", addressOf(each));
  find("#whiteboard").setAttribute("href", pageUrl("class/whiteboard/", { code }));
  find("#expiry").hidden = !is_expiring;
  fillIfChanged(find("#expiry"), [name, deletes_at], () => [
    expiryWarning(theClass, () => change("POST", "/keep")),
  ]);
  drawIfChanged(find("#cards"), theClass, putCardsAway);
  showPupils();
  showSettings();
}

/** @param {typeof theClass} view @param {string | null} wanted A tab. */
function openClass(view, wanted) {
  const usual = view.pupils.length ? "practice" : "pupils";
  tab = wanted && Object.hasOwn(TABS, wanted) ? wanted : usual;
  setClass(view);
  showTab(tab);
  find("#home").setAttribute("href", pageUrl("class/teach/"));
  find("#home").setAttribute("aria-label", t("Back to “{page}”", { page: t("Your classes") }));
  find("#start").hidden = true;
  find("#class").hidden = false;
}

/** @param {string} teach The code of the class to come back to, if any. */
function askToSignIn(teach) {
  find("#guest").hidden = false;
  find("#guest-sign-in").setAttribute("href", pageUrl("account/", { teach }));
  find("#guest-sign-up").setAttribute("href", pageUrl("account/", { teach, to: "sign-up" }));
}

/** @param {string} code @returns {Promise<string | void>} Why there is nothing to show. */
async function load(code) {
  if (isPupil())
    return t("This page is for teachers. Tap the picture at the top to change who is playing.");
  if (!isSignedIn(me())) return askToSignIn(code);
  if (!code) return showClasses();
  const view = await callAs(me(), "GET", `classes/${code}`).catch((error) => {
    if (asApiError(error).status !== 404) throw error;
  });
  if (!view) return loadWithoutCode();
  if (view.teachers) return openClass(view, parameter("tab"));
  await callAs(me(), "GET", "session"); // Somebody who is signed out gets that same view.
  find("#elsewhere").hidden = false;
  return t("You do not teach this class. One of its teachers can add you.");
}

/** The tab's history remembers which class it was. @returns {Promise<string | void>} */
async function loadWithoutCode() {
  const same = (await myClasses()).find(({ id }) => id === history.state?.id);
  if (same) return openClass(await callAs(me(), "GET", `classes/${same.code}`), parameter("tab"));
  await showClasses();
  setAddress({ url: pageUrl("class/teach/"), state: null });
  return t("No class has that code now. It may have a new code, or have been deleted.");
}

async function openAddress() {
  const code = plainCode(parameter("code") ?? "");
  setText(find("#state"), t("Loading…"));
  find("#elsewhere").hidden = find("#retry").hidden = true;
  find("#to-classes").hidden = !code;
  const trouble = await load(code).catch((error) => {
    const { status, message } = asApiError(error);
    if (status === 401) return askToSignIn(code);
    find("#elsewhere").hidden = find("#retry").hidden = false;
    return message;
  });
  setText(find("#state"), trouble || "");
}

/** @param {typeof coach} given */
export function connectTeaching(given) {
  coach = given;
  whenClassChanges(showClass);
  connectStart((made) => openClass(made, "pupils"));
  connectPupils();
  connectTournaments();
  connectSettings(() => showTab("pupils"));
  for (const name of Object.keys(TABS)) {
    find(`#tab-${name}`).onclick = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      showTab(name);
    };
  }
  find("#retry").onclick = openAddress;
  // Back from a tournament's big screen may restore the page as it was before the games.
  addEventListener("pagehide", () => coverNames(true));
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  if (parameter("done") === "deleted") {
    setAddress({ url: pageUrl("class/teach/") });
    sayDone(t("The class is deleted."));
  }
  openAddress();
}
