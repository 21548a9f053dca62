/** A guest sees one form at a time: to sign in, to create an account, or to recover one. */

import { parameter } from "../../platform/address.js";
import { find } from "../../platform/dom.js";

const FORMS = ["sign-in", "sign-up", "recover"];

/** @param {string} id */
export function showOnly(id) {
  for (const each of FORMS) find(`#${each}`).hidden = each !== id;
}

/** @param {() => void} onLeave Before a form goes out of sight. */
export function connectWaysIn(onLeave) {
  if (parameter("to") === "sign-up") showOnly("sign-up");
  for (const button of document.querySelectorAll("[data-shows]")) {
    const id = button.getAttribute("data-shows") ?? "";
    button.addEventListener("click", () => {
      onLeave();
      showOnly(id);
      find(`#${id} h2`).focus();
    });
  }
}
