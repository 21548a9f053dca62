/** The one banner that says what went wrong and what to do. */

import { find } from "./dom.js";

const banner = find("#notice");
const button = find("button", HTMLButtonElement, banner);

export function hideNotice() {
  banner.hidden = true;
}

/**
 * @param {string} text
 * @param {() => void} [retry] Offered as a button. Without it the button only closes the banner.
 */
export function showNotice(text, retry) {
  banner.hidden = false;
  find("p", HTMLElement, banner).textContent = text;
  button.textContent = retry ? "Retry" : "OK";
  button.onclick = () => {
    hideNotice();
    retry?.();
  };
}
