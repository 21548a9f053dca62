/** The one banner that says what went wrong and what to do. */

import { find, letKeysScroll } from "./dom.js";

const banner = find("#notice");
const words = find("p", HTMLElement, banner);
const [retryButton, closeButton] = banner.querySelectorAll("button");

/**
 * @param {string} text
 * @param {object} [options]
 * @param {() => void} [options.retry] Offered as a button.
 * @param {AbortSignal} [options.signal] Of the work that failed. Trying again removes the notice.
 */
export function showNotice(text, { retry, signal } = {}) {
  const hide = () => {
    if (closeButton.onclick === hide) banner.hidden = true;
  };
  banner.hidden = false;
  words.textContent = text;
  closeButton.onclick = hide;
  signal?.addEventListener("abort", hide);
  retryButton.hidden = !retry;
  retryButton.onclick = () => {
    hide();
    retry?.();
  };
  letKeysScroll(words);
  banner.scrollIntoView({ block: "nearest" });
}
