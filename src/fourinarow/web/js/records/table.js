/** That this tablet is a table in a tournament. It is the device's, whoever is signed in on it. */

import { changing, Held } from "./held.js";

/**
 * @typedef {object} Table
 * @property {string} code The tournament's.
 * @property {string} secret
 * @property {string} [name] The tournament's. Absent until the server has accepted the secret.
 * @property {number} [number]
 * @property {string} [classId] Of the class whose tablet it is.
 * @property {string} [room] Of its latest game.
 */

/** @type {Held<Table | undefined>} */
export const ownTable = new Held((tx) => tx.device.get("table"));

/** @param {Table} table */
export const storeTable = (table) => changing((tx) => tx.device.put(table, "table"));

export const forgetTable = () => changing((tx) => tx.device.delete("table"));

/** @param {string} code A tournament's. */
export const tableIn = (code) => (ownTable.value?.code === code ? ownTable.value : undefined);

/** @param {string} room Its code. */
export const tableFor = (room) => (ownTable.value?.room === room ? ownTable.value : undefined);
