import { t } from "./messages.js";

/**
 * Copy a link. Over plain HTTP there is no clipboard, so it is put in a box to be copied by hand.
 * @param {string} link
 * @param {HTMLInputElement} box
 * @returns {Promise<string>} What to tell the person.
 */
export async function copyText(link, box) {
  try {
    await navigator.clipboard.writeText(link);
    return t("The link is copied.");
  } catch {
    box.value = link;
    box.focus();
    box.select();
    return t("Copy the link from the box.");
  }
}
