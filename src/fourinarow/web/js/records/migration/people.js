/** The rows of `people` that the migration makes, and what it gives them. */

import { randomId } from "../../platform/codes.js";
import { PICTURES } from "../../platform/config.js";
import { mergeRows } from "../merge.js";

/** @import { Transaction } from "../../platform/database.js" */
/** @import { Loose } from "../merge.js" */
/**
 * @typedef {object} Account
 * @property {string | null} id
 * @property {string} name
 * @property {number} [points]
 * @property {boolean} [expired]
 * @property {string[]} [counted] While it has no id: the results, as "easy:7", that the server had.
 */
/** @typedef {{id: string, number: number, name: string, picture: string, chosen?: boolean, account: Account | null}} Person */

/** @param {Pick<Person, "name" | "chosen" | "account">} person */
export const isAnonymous = ({ name, chosen, account }) => !name && !chosen && !account;

/** Oldest first. @param {Transaction} tx @returns {Promise<Person[]>} */
export const everybody = async (tx) =>
  (await tx.people.getAll()).sort((a, b) => a.number - b.number);

/** @param {Transaction} tx @param {Person[]} people Everybody, whom it joins. @param {Partial<Person>} [fields] */
export function addPerson(tx, people, fields) {
  const pictures = Object.keys(PICTURES);
  const free = pictures.find((name) => people.every(({ picture }) => picture !== name));
  const number = (people.at(-1)?.number ?? 0) + 1;
  const id = `${randomId()}${number}`;
  const person = { id, number, name: "", picture: free ?? pictures[0], account: null, ...fields };
  people.push(person);
  tx.people.put(person);
  return person;
}

/** An open page of an old release may write a record again, but a game that has ended stays so. @param {Loose} copy @param {Loose} row */
const isLater = (copy, row) => row.at > copy.at && !copy.data.result;

/** @param {Transaction} tx @param {string} person @param {Loose[]} rows Oldest first. */
export const give = (tx, person, rows) => mergeRows(tx, person, rows, isLater);
