/** The profiles on this device, within a transaction. */

import { randomId } from "../platform/codes.js";
import { PICTURES } from "../platform/config.js";
import { beginningWith } from "../platform/database.js";
import { hasMoved } from "../records/game.js";
import { kindOf, removeAllRows } from "../records/store.js";

/** @import { Transaction } from "../platform/database.js" */
/** @import { Refusal } from "../platform/refusals.js" */
/** @import { Row } from "../records/store.js" */
/**
 * @typedef {object} Account
 * @property {string | null} id Null while it is known by its name alone.
 * @property {string} name
 * @property {string} [classId] Of the class that owns it, if it is a pupil's.
 * @property {string[]} [pictures] A pupil's, until their session is known to have ended.
 * @property {{count: number, at: number}} [misses] Wrong tries at those, and when the last was.
 * @property {number} [signIns] How often the server has let a pupil in here.
 * @property {string[]} [joinedBy] Classes whose pupils have since signed in here, and which it may teach.
 * @property {boolean} [expired] The player must sign in again. Their games stay theirs.
 * @property {boolean} [lost] The server has never heard of it, as after a restored backup.
 * @property {number} [points] The server's count, until this device has all of the account's games.
 * @property {string} [device] What the server knows this copy of the records by.
 * @property {number} [cursor] How far the account's changes have been stored here.
 * @property {number} [turn]
 */
/** @typedef {{about: "renamed" | "signed-out" | "lost"} | {about: "uncounted", refusal: Refusal}} News */
/**
 * @typedef {object} Profile
 * @property {string} id
 * @property {number} number Later profiles have higher ones.
 * @property {string} name Empty until one is given.
 * @property {string} picture
 * @property {boolean} [chosen] Somebody picked the picture, as a child who cannot write does.
 * @property {Account | null} account
 * @property {News[]} [news] What they have yet to be told.
 * @property {{from: string | null, isNew: boolean}} [offer] They have yet to say which of a guest's games are theirs.
 */

/** More than a person has settings. */
const ROWS_TO_LOOK_AT = 50;

/** Nobody in particular, so it serves any guest. @param {Profile} profile */
export const isAnonymous = ({ name, chosen, account }) => !name && !chosen && !account;

/** Oldest first. @param {Transaction} tx @returns {Promise<Profile[]>} */
export const everybody = async (tx) =>
  (await tx.people.getAll()).sort((a, b) => a.number - b.number);

/** The least used. @param {Pick<Profile, "picture">[]} profiles */
export function freePicture(profiles) {
  const uses = (/** @type {string} */ name) =>
    profiles.filter(({ picture }) => picture === name).length;
  return Object.keys(PICTURES).sort((a, b) => uses(a) - uses(b))[0];
}

/** @param {Profile[]} others @returns {Profile} */
export const blankProfile = (others) => ({
  id: randomId(),
  number: (others.at(-1)?.number ?? 0) + 1,
  name: "",
  picture: freePicture(others),
  account: null,
});

/** @param {Transaction} tx @param {Partial<Profile>} [fields] @returns {Promise<Profile>} */
export async function addPerson(tx, fields) {
  const profile = { ...blankProfile(await everybody(tx)), ...fields };
  tx.people.put(profile);
  return profile;
}

/** @param {Transaction} tx @param {string} id @param {(profile: Profile) => Partial<Profile>} changesTo */
export async function changePerson(tx, id, changesTo) {
  const profile = await tx.people.get(id);
  if (profile) tx.people.put({ ...profile, ...changesTo(profile) });
}

/** With all that is theirs, and the copies of other people's names. @param {Transaction} tx @param {string} id */
export function removePerson(tx, id) {
  tx.people.delete(id);
  removeAllRows(tx, id);
  for (const copy of ["names", "leaderboards"]) tx.device.delete(copy);
}

/** Whether it would be missed, as a setting or an empty board would not. @param {Row} row */
export function isPlay({ key, data }) {
  if (kindOf(key) === "game") return data.result ? data.result.by !== "aborted" : hasMoved(data);
  return !["setting", "choice", "match"].includes(kindOf(key));
}

/** @param {Transaction} tx @param {string} id */
export async function hasPlayed(tx, id) {
  const rows = await tx.records.getAll(beginningWith(id), { most: ROWS_TO_LOOK_AT });
  return rows.length === ROWS_TO_LOOK_AT || rows.some(isPlay);
}

/**
 * A guest who has done nothing leaves no profile behind.
 * @param {Transaction} tx @param {string} id
 * @param {{isAdmitted?: boolean}} [options] A pupil must have been, by pupils.js.
 */
export async function setPlaying(tx, id, { isAdmitted } = {}) {
  const last = await tx.people.get((await tx.device.get("playing")) ?? "");
  if (!isAdmitted && last?.id !== id && (await tx.people.get(id))?.account?.classId)
    throw new Error("A pupil's profile opens only to their pictures");
  if (last && last.id !== id && isAnonymous(last) && !(await hasPlayed(tx, last.id))) {
    tx.people.delete(last.id);
    removeAllRows(tx, last.id);
  }
  tx.device.put(id, "playing");
  tx.device.delete("asking");
}

/** @param {Transaction} tx */
export async function seatGuest(tx) {
  await setPlaying(tx, ((await everybody(tx)).find(isAnonymous) ?? (await addPerson(tx))).id);
}

/**
 * Have the next page ask who is playing. Until somebody says, it is a new guest, so that no child
 * is credited with another's games.
 * @param {Transaction} tx @param {"removed" | "deleted" | "gone" | "found" | "pupil" | "left"} why
 */
export async function askWhoIsPlaying(tx, why) {
  await setPlaying(tx, (await addPerson(tx)).id);
  tx.device.put(why, "asking");
}
