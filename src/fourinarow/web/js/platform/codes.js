/** The codes of rooms and tournaments. */

import { asciiDigits } from "./messages.js";

/** @param {string} code */
export const spacedCode = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;

/**
 * Where this device would keep a secret for a typed code. A secret gets past the limit on wrong
 * codes, so it is needed before the server has said how the code is written.
 * @param {string} typed
 */
export const secretKey = (typed) =>
  asciiDigits(typed.normalize("NFKC")).toUpperCase().replace(/\W/g, "");
