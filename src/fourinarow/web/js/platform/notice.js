/** The one banner that says what went wrong and what to do. */

import { find } from "./dom.js";

const banner = find("#notice");
const [retryButton, closeButton] = banner.querySelectorAll("button");

export function hideNotice() {
  banner.hidden = true;
}

/** @param {string} text @param {() => void} [retry] Offered as a button. */
export function showNotice(text, retry) {
  banner.hidden = false;
  find("p", HTMLElement, banner).textContent = text;
  closeButton.onclick = hideNotice;
  retryButton.hidden = !retry;
  retryButton.onclick = () => {
    hideNotice();
    retry?.();
  };
}
