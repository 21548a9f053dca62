/** Draw a scene's actions. A button that stays keeps its element, and so the keyboard's focus. */

import { assetUrl } from "../platform/config.js";
import { find, make, makeIcon, setDisabled, setText } from "../platform/dom.js";

/** @import { Action } from "./scene.js" */

/** The room around a button's words, in letters. */
const SURROUND = 4;

/** @param {Action} action */
function makePicture({ portrait, disc, figure }) {
  if (portrait) return make("img", { class: "icon portrait", alt: "" });
  if (disc) return make("i", { class: "disc" });
  return figure ? make("b", { class: "figure", dir: "ltr" }) : makeIcon("");
}

/** @param {Action} action @param {boolean} isRound */
function makeButton(action, isRound) {
  const { id, href, repeats } = action;
  const label = make("span", isRound ? { class: "unseen" } : {});
  const kind = { id, class: isRound ? "button round" : "button" };
  const button = href ? make("a", kind) : make("button", { ...kind, type: "button" });
  button.toggleAttribute("data-repeats", Boolean(repeats));
  button.append(makePicture(action), label);
  return button;
}

/** @param {HTMLElement} row @param {Action[]} actions @param {{focus(): void}} fallback Takes the focus from a button that goes, if none is filled. @param {boolean} [isRound] */
export function showButtons(row, actions, fallback, isRound = false) {
  const hadFocus = row.contains(document.activeElement);
  for (const old of [...row.children]) {
    if (!actions.some(({ id }) => id === old.id)) old.remove();
  }
  actions.forEach((action, index) => {
    const button = document.getElementById(action.id) ?? makeButton(action, isRound);
    if (row.children[index] !== button) row.insertBefore(button, row.children[index] ?? null);
    button.querySelector("use")?.setAttribute("href", `#icon-${action.icon}`);
    button.querySelector("img")?.setAttribute("src", assetUrl(`art/${action.portrait}.svg`));
    button.querySelector("i")?.setAttribute("data-colour", action.disc ?? "");
    if (action.figure) setText(find("b", HTMLElement, button), action.figure);
    if (action.count === undefined) delete button.dataset.count;
    else button.dataset.count = String(action.count);
    if (action.pressed !== undefined) button.setAttribute("aria-pressed", String(action.pressed));
    setText(find("span", HTMLElement, button), action.label);
    // Longer words get more of the row.
    button.style.setProperty("--letters", String(action.label.length + SURROUND));
    setDisabled(button, Boolean(action.disabled));
    button.classList.toggle("primary", Boolean(action.primary));
    if (action.href) button.setAttribute("href", action.href);
    else button.onclick = () => action.disabled || action.run?.();
  });
  if (hadFocus && !row.contains(document.activeElement)) {
    const heir = row.querySelector(".primary");
    (heir instanceof HTMLElement ? heir : fallback).focus();
  }
}
