/** What the teacher's views share. */

import { asApiError } from "../../platform/api.js";
import { PICTURES } from "../../platform/config.js";
import { find, make, makeFace } from "../../platform/dom.js";
import { whileBusy } from "../../platform/forms.js";
import { t } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { typed } from "../texts.js";

/** A row in a list of ways. @param {string} href @param {string} name @param {...(Node | string)} detail */
export const way = (href, name, ...detail) =>
  make(
    "a",
    { class: "way", href },
    make("span", {}, make("b", {}, typed(name)), make("small", {}, ...detail)),
  );

/** A pupil's three pictures, in order. @param {string[]} pictures */
export const picturesInOrder = (pictures) =>
  make(
    "span",
    { class: "in-order" },
    ...pictures.map((name) => make("span", {}, makeFace(`face-${name}`), t(PICTURES[name]))),
  );

/** The page's policy allows no image with a data: address. @param {string} svg From the server. */
export const drawing = (svg) =>
  new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

/** @param {string} text */
export function sayDone(text) {
  find("#done").textContent = text;
  find("#done").focus();
}

/** For a button with no form to say why it failed. @param {HTMLElement} button @param {() => Promise<unknown>} job */
export function onTap(button, job) {
  const run = () =>
    whileBusy(button, () => {
      find("#notice").hidden = true;
      return job().catch((error) => showNotice(asApiError(error).message, { retry: run }));
    });
  button.onclick = run;
}
