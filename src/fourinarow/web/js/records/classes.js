/** The classes that this device knows. All of a class's pupils here share one copy. */

import { Held } from "./held.js";

/** @import { Transaction } from "../platform/database.js" */
/**
 * @typedef {object} KnownClass The latest answer of `GET /account/class`, less its `vote`.
 * @property {string} id
 * @property {string} code
 * @property {string} name
 * @property {{id: string, name: string}[]} pupils
 * @property {import("./practice-words.js").Practice[]} [practice] Absent until a pupil has signed in here.
 * @property {{code: string, name: string} | null} [tournament]
 */

/** @param {Transaction} tx @param {string} id @returns {Promise<KnownClass | undefined>} */
export const classIn = (tx, id) => tx.device.get(`class:${id}`);

/** That of whoever is playing, or null. @type {Held<KnownClass | null>} */
export const ownClass = new Held(async (tx, person) => {
  const id = (await tx.people.get(person))?.account?.classId;
  return (id && (await classIn(tx, id))) || null;
});
