/** The dialogs of a two-player match. */

import { find } from "../../platform/dom.js";

/** @import { Side } from "../../engine/position.js" */
/** @import { Match } from "./mode.js" */

/**
 * @param {() => Match} current
 * @param {(changes: Partial<Match>) => void} change Called as the players type.
 * @param {() => void} resetTally
 */
export function connectPlayersDialog(current, change, resetTally) {
  const dialog = find("#players-dialog", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const [first, second, colours, next] = ["name-0", "name-1", "colours", "next"].map(
    (name) => /** @type {{value: string}} */ (form.elements.namedItem(name)),
  );

  const button = find("#players");
  button.hidden = false;
  button.addEventListener("click", () => {
    const match = current();
    [first.value, second.value] = match.names;
    colours.value = match.colours;
    next.value = match.next;
    dialog.showModal();
  });
  form.addEventListener("input", () =>
    change({ names: [first.value, second.value], colours: colours.value, next: next.value }),
  );
  find("#reset-tally").addEventListener("click", () => {
    resetTally();
    dialog.close();
  });
}

/** @param {string[]} names @returns {Promise<Side | null>} */
export function askWhoStarts(names) {
  const dialog = find("#starter-dialog", HTMLDialogElement);
  names.forEach((name, player) => {
    find(`[value="${player}"]`, HTMLElement, dialog).textContent = name;
  });
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () =>
      resolve(dialog.returnValue ? (Number(dialog.returnValue) ? 1 : 0) : null);
  });
}
