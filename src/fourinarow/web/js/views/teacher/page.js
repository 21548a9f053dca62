/** The teacher's page shows one tab of the class that its address names. */

import { me } from "../../account/profiles.js";
import { callAs } from "../../account/session.js";
import { parameter, setAddress } from "../../platform/address.js";
import { asApiError } from "../../platform/api.js";
import { plainCode } from "../../platform/codes.js";
import { pageUrl } from "../../platform/config.js";
import { find, setText } from "../../platform/dom.js";
import { openPractice } from "./practice.js";

const TABS = ["practice", "pupils", "tournaments", "settings"];

/** @type {(() => void) | undefined} */
let closeTab;

/** @param {any} theClass @param {string} tab */
function showTab(theClass, tab) {
  setAddress({ url: pageUrl("class/teach/", { code: theClass.code, tab }) });
  for (const name of TABS) {
    const link = find(`#tab-${name}`, HTMLAnchorElement);
    link.href = pageUrl("class/teach/", { code: theClass.code, tab: name });
    link.setAttribute("aria-current", name === tab ? "page" : "false");
    link.onclick = (event) => {
      event.preventDefault();
      showTab(theClass, name);
    };
    find(`#${name}`).hidden = name !== tab;
  }
  closeTab?.();
  closeTab = tab === "practice" ? openPractice(find("#practice"), theClass) : undefined;
}

export async function connectTeaching() {
  try {
    const theClass = await callAs(me(), "GET", `classes/${plainCode(parameter("code") ?? "")}`);
    setText(find("#state"), "");
    setText(find("#class-name"), theClass.name);
    find("#class").hidden = false;
    showTab(theClass, TABS.find((name) => name === parameter("tab")) ?? "practice");
  } catch (error) {
    setText(find("#state"), asApiError(error).message);
  }
}
