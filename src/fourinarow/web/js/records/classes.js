/** The classes that this device knows. All of a class's pupils here share one copy. */

import { Held } from "./held.js";

/** @import { Transaction } from "../platform/database.js" */
/**
 * @typedef {object} KnownClass What the server last said of it.
 * @property {string} id Its first code, until a pupil has signed in here.
 * @property {string} code
 * @property {string} name
 * @property {{id: string, name: string}[]} pupils
 * @property {any[]} [practice] Absent until a pupil has signed in here.
 * @property {{code: string, name: string, at_tables: boolean} | null} [tournament]
 * @property {boolean} [needsCode] Its code has stopped working.
 */

/** @param {Transaction} tx @param {string} id @returns {Promise<KnownClass | undefined>} */
export const classIn = (tx, id) => tx.device.get(`class:${id}`);

/** @param {Transaction} tx @returns {Promise<KnownClass[]>} */
export const classesIn = (tx) => tx.device.getAll(IDBKeyRange.bound("class:", "class;"));

export const knownClasses = new Held(classesIn);

/** That of whoever is playing. @type {Held<KnownClass | null>} */
export const ownClass = new Held(async (tx, person) => {
  const id = (await tx.people.get(person))?.account?.classId;
  return (id && (await classIn(tx, id))) || null;
});
