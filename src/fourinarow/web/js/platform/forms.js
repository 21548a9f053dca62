/** Forms and buttons that ask the server for something, one request at a time. */

import { asApiError } from "./api.js";
import { find, setText } from "./dom.js";

/** @type {WeakSet<Element>} */
const busy = new WeakSet();

/** @param {Element} element */
export const isBusy = (element) => busy.has(element);

/**
 * Run a job, unless the element's last one is still under way.
 * @param {Element} element
 * @param {() => Promise<unknown>} job
 * @param {(isWorking: boolean) => void} [show] In place of the spinner that `aria-busy` gives.
 */
export async function whileBusy(element, job, show = (on) => showSpinner(element, on)) {
  if (isBusy(element)) return;
  busy.add(element);
  show(true);
  try {
    await job();
  } finally {
    busy.delete(element);
    show(false);
  }
}

/** @param {Element} element @param {boolean} isShown */
function showSpinner(element, isShown) {
  if (isShown) element.setAttribute("aria-busy", "true");
  else element.removeAttribute("aria-busy");
}

/** Run a request for a form, whose alert says why it failed. @param {Element} form @param {() => Promise<unknown>} job */
export const attempt = (form, job) =>
  whileBusy(form, async () => {
    const alert = find("[role=alert]", HTMLElement, form);
    setText(alert, "");
    try {
      await job();
    } catch (error) {
      setText(alert, asApiError(error).message);
    }
  });

/** @param {string} selector @param {(fields: Record<string, string>) => Promise<unknown>} job */
export function onSubmit(selector, job) {
  const form = find(selector, HTMLFormElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    attempt(form, () => job(Object.fromEntries(fields)));
  };
}
