/** Give a person what a progress file holds. */

import { reading } from "../platform/database.js";
import { changing, owner } from "../records/held.js";
import { additions, mergeRows } from "../records/merge.js";
import { rowsOf } from "../records/store.js";
import { addPerson, changePerson, hasPlayed, isAnonymous, setPlaying } from "./people.js";
import { handOver, me } from "./profiles.js";

/** @import { Transaction } from "../platform/database.js" */
/** @import { Saved } from "./file-reading.js" */

/** Somebody who is already here keeps their own picture. @param {Saved} saved */
const rowsToMix = ({ rows }) => rows.filter(({ key }) => key !== "choice:picture");

/** Whether whoever is playing is nobody in particular, and has played nothing. @param {Transaction} tx */
const isBlankIn = async (tx) => isAnonymous(me()) && !(await hasPlayed(tx, owner));

export const isBlank = () => reading(isBlankIn);

/** Whether it holds anything that whoever is playing lacks. @param {Saved} saved */
export const hasNews = async (saved) =>
  additions(await reading((tx) => rowsOf(tx, owner)), rowsToMix(saved)).length > 0;

/** @param {Saved} saved */
export const mixWithMine = (saved) => changing((tx) => mergeRows(tx, owner, rowsToMix(saved)));

/** Load "My games" as the file's owner: a blank profile becomes them, or else a new one. @param {Saved} saved */
export function restoreAsOwner({ owner: fields, rows, unreadable }) {
  /** @param {Transaction} tx */
  async function restore(tx) {
    const { id } = (await isBlankIn(tx)) ? me() : await addPerson(tx);
    await changePerson(tx, id, () => fields);
    await mergeRows(tx, id, rows);
    await setPlaying(tx, id);
  }
  return handOver(restore, "account/", { restored: String(unreadable) });
}
