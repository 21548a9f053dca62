/** Say what became of a pasted list of names. */

import { formatList, sentences, t } from "../../platform/messages.js";

/** @param {string} names */
const aboutNumberedPupils = (names) =>
  t("Pupils with the same name got a number: {names}. Tap a name below to change it.", { names });

/**
 * @param {string} paste
 * @param {{name: string}[]} added The pupils that it made.
 * @param {string[]} leftOut
 * @param {(names: string) => string} [sayNumbered]
 */
export function aboutPaste(paste, added, leftOut, sayNumbered = aboutNumberedPupils) {
  const lines = paste.split("\n").map((line) => line.trim().replace(/\s+/g, " "));
  const numbered = added
    .map(({ name }) => name)
    .filter((name) => / \d+$/.test(name) && !lines.some((line) => line.endsWith(name)));
  return sentences(
    ...leftOut.map((line) => t("“{line}” looks like a heading, so it was left out.", { line })),
    numbered.length > 0 && sayNumbered(formatList(numbered, "conjunction")),
  );
}
