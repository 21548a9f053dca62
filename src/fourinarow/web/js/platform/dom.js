/** Finding and making elements. Text always goes in as text, never as markup. */

import { assetUrl } from "./config.js";

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [kind]
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Change an element's text only if it differs, so that a live region does not repeat itself.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** The facts that each thing was last drawn from, as JSON. @type {WeakMap<object, string>} */
const drawnFrom = new WeakMap();

/**
 * Draw a thing only if its facts differ from the last time. Drawing the same again would take a
 * button from under a finger, throw the focus off and restart animations.
 * @param {object} thing @param {unknown} facts @param {() => void} draw
 */
export function drawIfChanged(thing, facts, draw) {
  const text = JSON.stringify([facts]);
  if (drawnFrom.get(thing) === text) return;
  draw();
  drawnFrom.set(thing, text);
}

/** @param {Element} box @param {unknown} facts @param {() => (Node | string)[]} makeChildren */
export const fillIfChanged = (box, facts, makeChildren) =>
  drawIfChanged(box, facts, () => box.replaceChildren(...makeChildren()));

/**
 * Whether a key press is the page's to act on, rather than a text box's or a dialog's.
 * @param {KeyboardEvent} event
 */
export const isPageKey = ({ target }) =>
  !(target instanceof Element && target.closest("input, textarea, select, dialog"));

/** @typedef {string | {text: string, href: string, stars?: number}} Part A whole sentence, which may be a link. */

/** An icon from the game screen's set. @param {string} name */
export function makeIcon(name) {
  const icon = /** @type {DocumentFragment} */ (
    find("#icon", HTMLTemplateElement).content.cloneNode(true)
  );
  icon.querySelector("use")?.setAttribute("href", `#icon-${name}`);
  return icon;
}

/** A drawing that goes beside a name, so it has no words of its own. @param {string} art */
export const makeFace = (art) =>
  make("img", { class: "face", src: assetUrl(`art/${art}.svg`), alt: "" });

/** @param {Exclude<Part, string>} part */
function makeLink({ href, text, stars = 0 }) {
  const won = Array.from({ length: stars }, () => makeFace("star"));
  return make("a", stars ? { href, class: "stars" } : { href }, ...won, text);
}

/** Fill a note, or hide it if there is nothing to say. @param {HTMLElement} note @param {Part[]} parts */
export function showParts(note, parts) {
  const nodes = parts.flatMap((part) => [typeof part === "string" ? part : makeLink(part), " "]);
  const fresh = make("span", {}, ...nodes.slice(0, -1));
  note.hidden = parts.length === 0;
  if (note.textContent !== fresh.textContent) note.replaceChildren(fresh);
}

/** Not `disabled`, which would throw the keyboard's focus off. @param {Element} button @param {boolean} isDisabled */
export const setDisabled = (button, isDisabled) =>
  button.setAttribute("aria-disabled", String(isDisabled));

/** Words that have to scroll are a stop for Tab, so that the keyboard can read them. @param {HTMLElement} box */
export function letKeysScroll(box) {
  if (box.scrollHeight > box.clientHeight) box.setAttribute("tabindex", "0");
  else box.removeAttribute("tabindex");
}
