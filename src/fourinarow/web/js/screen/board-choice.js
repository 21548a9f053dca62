/** Choosing a board and a way to start, in the fields of `board_choices` in templates/parts.html. */

import {
  boardName,
  CLASSIC_SIZE,
  sizeInFigures,
  sizeNamed,
  sizeOf,
  variantName,
} from "../engine/sizes.js";
import { parameter } from "../platform/address.js";
import { BOARDS } from "../platform/config.js";
import { find, setText } from "../platform/dom.js";
import { sentences, t } from "../platform/messages.js";

/** @import { Opening } from "../generated/boards.js" */
/** @typedef {{size: string, opening: Opening}} Choice */

/** A board that cannot be dealt has the other fair start. @param {unknown} name @param {string} size @returns {Opening} */
export function openingOn(name, size) {
  if (name === "dealt") return BOARDS.dealtSizes.includes(size) ? name : "swap";
  return name === "swap" ? name : "free";
}

/** @param {HTMLElement} form @param {string} name */
const inputsIn = (form, name) =>
  [...form.querySelectorAll("input")].filter((input) => input.name === name);

/** @param {HTMLElement} form @param {string} [unoffered] The size, if none is ticked. @returns {Choice} */
export function boardChoiceIn(form, unoffered = CLASSIC_SIZE) {
  const [size = unoffered, opening] = ["size", "opening"].map(
    (name) => inputsIn(form, name).find((input) => input.checked)?.value,
  );
  return { size, opening: openingOn(opening, size) };
}

/** Tick these, and keep the starts in step with the board. @param {HTMLElement} form @param {Partial<Choice>} [first] */
export function connectBoardChoice(form, first = {}) {
  /** @param {Choice} choice */
  function show({ size, opening }) {
    for (const input of inputsIn(form, "size")) input.checked = input.value === size;
    for (const input of inputsIn(form, "opening")) {
      input.checked = input.value === opening;
      input.disabled = openingOn(input.value, size) !== input.value;
    }
    const noDeal = !BOARDS.dealtSizes.includes(size) && t("Dealt is only for Mini and Classic.");
    const meaning = form.querySelector(".meaning");
    if (meaning) setText(meaning, sentences(t(BOARDS.openings[opening].meaning), noDeal));
  }
  const size = sizeOf(first);
  show({ size, opening: openingOn(first.opening, size) });
  form.onchange = () => show(boardChoiceIn(form, size));
}

/** The fields of `folded_board_choices`, as the address presets them. @returns {() => Choice} */
export function connectFoldedChoice() {
  const box = find("#board-choice");
  const size = sizeNamed(parameter("size") ?? "") ?? CLASSIC_SIZE;
  connectBoardChoice(box, { size, opening: openingOn(parameter("opening"), size) });
  const chosen = () => boardChoiceIn(box, size);
  const name = () => setText(find("summary b", HTMLElement, box), variantName(chosen()));
  box.addEventListener("change", name);
  name();
  box.toggleAttribute("open", variantName(chosen()) !== "");
  return chosen;
}

/** For whoever is about to join. Empty for the usual board. @param {string} size */
export function boardText(size) {
  if (size === CLASSIC_SIZE) return "";
  const values = { name: boardName(size), size: sizeInFigures(size) };
  // Translators: {name} is like "Big", and {size} like "8×8".
  return BOARDS.names[size] ? t("Board: {name}, {size}.", values) : t("Board: {size}.", values);
}

/** Empty for the usual start. @param {Opening} opening */
export const openingText = (opening) =>
  opening === "free" ? "" : t(BOARDS.openings[opening].meaning);

/**
 * The button that leads to another board.
 * @param {{size: string, opening?: Opening}} now With no `opening`, that is not asked.
 * @param {(choice: Choice) => string} addressFor
 * @param {{note?: string, offers?: (size: string) => boolean}} [limits]
 * @returns {import("./scene.js").Action}
 */
export function boardAction(now, addressFor, { note = "", offers = () => true } = {}) {
  function run() {
    const dialog = find("#board-dialog", HTMLDialogElement);
    const form = find("form", HTMLFormElement, dialog);
    connectBoardChoice(form, now);
    for (const input of inputsIn(form, "size")) input.disabled = !offers(input.value);
    form.querySelector(".openings")?.toggleAttribute("hidden", !now.opening);
    Object.assign(find("#board-note"), { textContent: note, hidden: !note });
    find("[type=button]", HTMLElement, form).onclick = () => dialog.close();
    form.onsubmit = () => {
      const choice = boardChoiceIn(form, now.size);
      if (choice.size !== now.size || choice.opening !== (now.opening ?? "free"))
        location.assign(addressFor(choice));
    };
    dialog.showModal();
  }
  return { id: "board", label: t("Board"), figure: sizeInFigures(now.size), run };
}
