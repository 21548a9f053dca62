/** The rack's face, in hundredths of a cell. css/board/ lays the discs out to match. */

import { gridOf } from "../engine/sizes.js";

/** For the styles of an element and of all that is in it. @param {HTMLElement} element @param {string} size */
export function setGrid({ style }, size) {
  const { columns, rows } = gridOf(size);
  style.setProperty("--columns", String(columns));
  style.setProperty("--rows", String(rows));
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function drawn(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} size */
export function makeRack(size) {
  const { columns, rows, cells } = gridOf(size);
  const [width, foot] = [100 * columns + 40, 100 * rows + 36];
  const holes = Array.from({ length: cells }, (_, cell) => {
    const [x, y] = [29 + 100 * (cell % columns), 70 + 100 * Math.floor(cell / columns)];
    return `M${x} ${y}a41 41 0 1 0 82 0a41 41 0 1 0-82 0`;
  }).join("");
  const face = `M36 0H${width - 36}a28 28 0 0 1 28 28V${foot + 14}H8V28A28 28 0 0 1 36 0`;
  return drawn(
    "svg",
    { class: "rack", viewBox: `0 0 ${width} ${foot + 54}`, "aria-hidden": "true" },
    drawn("path", { class: "hole-shadow", transform: "translate(0 3)", d: holes }),
    drawn("path", { class: "front", d: face + holes }),
    drawn("path", { class: "hole-rim", d: holes }),
    drawn("path", { class: "shine", d: `M40 8H${width - 40}` }),
    drawn("rect", { class: "foot", y: foot, width, height: 54, rx: 18 }),
    ...Array.from({ length: columns }, (_, column) =>
      drawn("text", { x: 70 + 100 * column, y: foot + 27 }, String(column + 1)),
    ),
  );
}
