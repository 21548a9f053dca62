import { t } from "./messages.js";

/**
 * Over plain HTTP a page can only copy what is selected, so the text is put in a box. If that fails
 * too, it stays selected there, to be copied by hand.
 * @param {string} text
 * @param {HTMLInputElement} box
 * @returns {Promise<boolean>} Whether it is on the clipboard.
 */
export async function copy(text, box) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement;
    box.value = text;
    box.focus();
    box.select();
    const isCopied = document.execCommand("copy");
    if (isCopied && focused instanceof HTMLElement) focused.focus();
    return isCopied;
  }
}

/** @param {string} link @param {HTMLInputElement} box @returns {Promise<string>} What to tell the person. */
export const copyText = async (link, box) =>
  (await copy(link, box)) ? t("The link is copied.") : t("Copy the link from the box.");
