/** Keep this device's copies of its classes true, and its pupils away from their teacher's pages. */

import { asApiError, call } from "../platform/api.js";
import { reading } from "../platform/database.js";
import { classesIn, classIn } from "../records/classes.js";
import { changing } from "../records/held.js";
import { changePerson, everybody, removePerson, seatGuest } from "./people.js";
import { allProfiles, handOver, me } from "./profiles.js";
import { callAs, finishSigningOut, isSignedIn, noteSignOut, signOutOf } from "./session.js";

/** @import { Transaction } from "../platform/database.js" */
/** @import { KnownClass } from "../records/classes.js" */
/** @import { Profile } from "./people.js" */

/** @param {string} id A class's. @param {Profile[]} [profiles] */
export const pupilsHere = (id, profiles = allProfiles()) =>
  profiles.filter(({ account }) => account?.classId === id);

/**
 * Only a pupil is told a class's id, so a class with a new code is known by its pupils.
 * @param {Omit<KnownClass, "id">} one @param {Omit<KnownClass, "id">} other
 */
const isSameClass = (one, other) =>
  one.code === other.code ||
  one.pupils.some(({ id }) => other.pupils.some((each) => each.id === id));

/** @param {Transaction} tx @param {Omit<KnownClass, "id"> & {id?: string}} news */
export async function putClass(tx, news) {
  const copies = (await classesIn(tx)).filter(
    (each) => each.id === news.id || isSameClass(each, news),
  );
  for (const { id } of copies) tx.device.delete(`class:${id}`);
  const { needsCode, ...before } = copies[0] ?? { id: news.code };
  const known = { ...before, ...news };
  tx.device.put(known, `class:${known.id}`);
  return known;
}

/** A teacher's answer has everybody's pictures, which no device keeps. @param {string} code @param {any} answer */
const rosterIn = (code, { name, pupils }) => ({
  code,
  name,
  pupils: pupils.map((/** @type {{id: string, name: string}} */ { id, name }) => ({ id, name })),
});

/** @param {string} code A plain one. @returns {Promise<{known: KnownClass, isTaught: boolean}>} */
export async function takeCode(code) {
  const answer = await callAs(me(), "GET", `classes/${code}`);
  const known = await changing((tx) => putClass(tx, rosterIn(code, answer)));
  return { known, isTaught: "teachers" in answer };
}

/** Write only what is news, and nothing of a class that was forgotten meanwhile. @param {string} id @param {Omit<KnownClass, "id">} news */
async function update(id, news) {
  const known = await reading((tx) => classIn(tx, id));
  if (JSON.stringify({ ...known, ...news, needsCode: undefined }) === JSON.stringify(known)) return;
  await changing(async (tx) => {
    if ((await classIn(tx, id)) || pupilsHere(id, await everybody(tx)).length)
      await putClass(tx, news);
  });
}

/** @param {Profile} pupil @returns {Promise<any>} All of the answer, of which the lasting part is kept. */
export async function askAboutClass(pupil) {
  const answer = await callAs(pupil, "GET", "account/class");
  const { id, code, name, pupils, practice, tournament } = answer;
  const lasting = { id, code, name, pupils, practice, tournament };
  await update(id, lasting);
  return answer;
}

/**
 * The code was changed, or the class deleted. Only the pupils whom the roll call has left here are
 * known to exist still.
 * @param {Transaction} tx @param {string} id
 */
async function loseCode(tx, id) {
  const known = await classIn(tx, id);
  const pupils = pupilsHere(id, await everybody(tx)).map(({ account }) => ({
    id: account?.id,
    name: account?.name,
  }));
  if (known && pupils.length) tx.device.put({ ...known, pupils, needsCode: true }, `class:${id}`);
  else tx.device.delete(`class:${id}`);
}

let isPolled = false;

/** This page asks about the player's class by itself, so a contact need not. */
export function leaveToPoll() {
  isPolled = true;
}

/** One request, however many pupils have used this device. @param {string} id */
async function refreshClass(id) {
  const pupil = pupilsHere(id, [me(), ...allProfiles()]).find(isSignedIn);
  if (isPolled && pupil?.id === me().id) return;
  if (pupil) return void (await askAboutClass(pupil));
  const known = await reading((tx) => classIn(tx, id));
  try {
    if (known && !known.needsCode) {
      const answer = await call("GET", `classes/${known.code}`, undefined, { account: "none" });
      return await update(id, rosterIn(known.code, answer));
    }
  } catch (error) {
    if (asApiError(error).status !== 404) throw error;
  }
  await changing((tx) => loseCode(tx, id));
}

/** Sign out each account that teaches a pupil who has signed in here since it did. */
async function signOutTeachers() {
  for (const profile of allProfiles().filter(isSignedIn)) {
    const joinedBy = profile.account?.joinedBy;
    if (!joinedBy) continue;
    /** @type {{classes: {id: string}[]}} */
    const { classes } = await callAs(profile, "GET", "classes");
    await changing(async (tx) => {
      await changePerson(tx, profile.id, ({ account }) => ({
        account: account && { ...account, joinedBy: undefined },
      }));
      if (classes.some(({ id }) => joinedBy.includes(id))) await signOutOf(tx, profile);
    });
  }
  await finishSigningOut();
}

/** After the roll call. @param {(error: unknown) => void} onFailure */
export async function refreshClasses(onFailure) {
  await signOutTeachers().catch(onFailure);
  const ids = [
    ...(await reading(classesIn)).map(({ id }) => id),
    ...allProfiles().flatMap(({ account }) => account?.classId ?? []),
  ];
  for (const id of new Set(ids)) await refreshClass(id).catch(onFailure);
}

/** Take a class and its pupils off this device. @param {string} id */
export const forgetClass = (id) =>
  handOver(async (tx) => {
    if (me().account?.classId === id) await seatGuest(tx);
    for (const { id: person, account } of pupilsHere(id, await everybody(tx))) {
      if (account?.id && !account.expired) await noteSignOut(tx, account.id, true);
      removePerson(tx, person);
    }
    tx.device.delete(`class:${id}`);
  }, "");
