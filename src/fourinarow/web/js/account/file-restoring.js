/** Give a person what a progress file holds. */

import { asApiError, call } from "../platform/api.js";
import { config } from "../platform/config.js";
import { reading } from "../platform/database.js";
import { changing, owner } from "../records/held.js";
import { additions, mergeRows } from "../records/merge.js";
import { rowsOf } from "../records/store.js";
import { addPerson, changePerson, hasPlayed, isAnonymous, setPlaying } from "./people.js";
import { accountOf, allProfiles, handOver, isPupil, me } from "./profiles.js";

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

/** The profile here of the account that saved a file. @param {Saved} saved */
export const profileOf = (saved) =>
  allProfiles().find((each) => saved.account && accountOf(each)?.id === saved.account);

/** How the account that saved a file stands, if the server can say. @param {Saved} saved */
async function reportOn({ account: id }) {
  if (!id || !config.hasServer) return;
  const answer = await call("POST", "sessions", { ids: [id] }, { account: "none" }).catch(
    asApiError,
  );
  return answer.accounts?.find((/** @type {{id: string}} */ each) => each.id === id);
}

/** A pupil's file opens only in their own profile. @param {Saved} saved */
export async function isAnotherPupils(saved) {
  const known = profileOf(saved);
  return known ? isPupil(known) && known.id !== owner : Boolean((await reportOn(saved))?.class_id);
}

/**
 * An account that still exists stays the owner of its games, and has only to sign in.
 * @param {Saved} saved @returns {Promise<Partial<import("./people.js").Profile>>}
 */
async function newOwner(saved) {
  const { id, name } = (await reportOn(saved)) ?? {};
  return name ? { ...saved.owner, name: "", account: { id, name, expired: true } } : saved.owner;
}

/** Load the account page as the file's owner: their own profile, or else a blank or new one. @param {Saved} saved */
export async function restoreAsOwner(saved) {
  const known = profileOf(saved);
  const fields = known ? {} : await newOwner(saved);
  /** @param {Transaction} tx */
  async function restore(tx) {
    const { id } = known ?? ((await isBlankIn(tx)) ? me() : await addPerson(tx));
    await changePerson(tx, id, () => fields);
    await mergeRows(tx, id, saved.rows);
    await setPlaying(tx, id);
  }
  return handOver(restore, "account/", { restored: String(saved.unreadable) });
}
