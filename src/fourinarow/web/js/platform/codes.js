/** The codes of rooms and tournaments. */

import { asciiDigits } from "./messages.js";

/** @param {string} code */
export const spacedCode = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;

/**
 * A code as it is stored, read as codes.py reads it. The page needs it to find its secret before it
 * asks the server, since a secret gets past the limit on wrong codes.
 * @param {string} typed
 */
export function plainCode(typed) {
  const written = asciiDigits(typed.normalize("NFKC")).toUpperCase();
  return (/(?:ROOM|CODE)=([^&#]*)/.exec(written)?.[1] ?? written).replace(/[^0-9A-Z]/g, "");
}

/** Random hexadecimal digits, two for each byte. */
export const randomId = (bytes = 8) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
