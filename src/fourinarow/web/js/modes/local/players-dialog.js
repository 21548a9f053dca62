/** The dialogs of a two-player match. */

import { find } from "../../platform/dom.js";

/** @import { Side } from "../../engine/position.js" */
/** @import { Match } from "../../records/two-players.js" */

/** @param {HTMLDialogElement} dialog @returns {Promise<string>} The value of the button pressed. */
function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

/**
 * @param {Match} match
 * @param {(changes: Partial<Match>) => void} change Called as the players type.
 * @returns {Promise<boolean>} Whether they asked to reset the tally.
 */
export async function editPlayers(match, change) {
  const dialog = find("#players-dialog", HTMLDialogElement);
  const form = find("form", HTMLFormElement, dialog);
  const [first, second, colours, next] = ["name-0", "name-1", "colours", "next"].map(
    (name) => /** @type {{value: string}} */ (form.elements.namedItem(name)),
  );
  [first.value, second.value] = match.names;
  colours.value = match.colours;
  next.value = match.next;
  form.oninput = () =>
    change({ names: [first.value, second.value], colours: colours.value, next: next.value });
  // Not a submit button, or Enter in a name's box would press it.
  find("#reset-tally").onclick = () => dialog.close("reset");
  return (await ask(dialog)) === "reset";
}

/** @param {string[]} names @returns {Promise<Side | null>} */
export async function askWhoStarts(names) {
  const dialog = find("#starter-dialog", HTMLDialogElement);
  names.forEach((name, player) => {
    find(`[value="${player}"]`, HTMLElement, dialog).textContent = name;
  });
  const answer = await ask(dialog);
  return answer ? (Number(answer) ? 1 : 0) : null;
}
