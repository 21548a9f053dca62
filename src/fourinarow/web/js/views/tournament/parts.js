/** What the tournament's views share. */

import { asApiError } from "../../platform/api.js";
import { find, make, setText } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";

/** A name that somebody typed. @param {string} name */
export const typed = (name) => make("bdi", { translate: "no" }, name);

/** A player's nickname, and a tag if a program plays. @param {string} name @param {boolean} isBot */
export const entrant = (name, isBot) =>
  isBot
    ? make("span", { class: "tagged" }, typed(name), " ", make("span", { class: "bot" }, t("bot")))
    : typed(name);

/** @param {Record<string, unknown>} shown By selector. */
export function showOnly(shown) {
  for (const [selector, isShown] of Object.entries(shown)) find(selector).hidden = !isShown;
}

/**
 * Fill a box only when its facts have changed, or a button could vanish under a finger.
 * @param {HTMLElement} box @param {unknown} facts @param {() => Node[]} draw
 */
export function redraw(box, facts, draw) {
  const drawing = JSON.stringify(facts);
  if (box.dataset.drawing === drawing) return;
  box.dataset.drawing = drawing;
  box.replaceChildren(...draw());
}

/** Run one request at a time for a form, which says why it failed. @param {HTMLElement} form @param {() => Promise<unknown>} job */
export async function attempt(form, job) {
  if (form.hasAttribute("aria-busy")) return;
  const problem = find("[role=alert]", HTMLElement, form);
  setText(problem, "");
  form.setAttribute("aria-busy", "true");
  try {
    await job();
  } catch (error) {
    setText(problem, asApiError(error).message);
  } finally {
    form.removeAttribute("aria-busy");
  }
}

/** @param {string} selector @param {(fields: Record<string, string>) => Promise<unknown>} job */
export function onSubmit(selector, job) {
  const form = find(selector, HTMLFormElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    attempt(form, () => job(Object.fromEntries(fields)));
  };
}
