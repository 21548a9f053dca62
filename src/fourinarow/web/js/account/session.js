/**
 * Profiles and their accounts. The browser holds a cookie for each account, and each call names
 * the account by its id, so that nothing one child does can reach another's.
 */

import { parameter } from "../platform/address.js";
import { call } from "../platform/api.js";
import { reading, writing } from "../platform/database.js";
import { changing, owner, readAgain } from "../records/held.js";
import { choices } from "../records/settings.js";
import { addRows } from "../records/store.js";
import {
  addPerson,
  askWhoIsPlaying,
  changePerson,
  everybody,
  hasPlayed,
  isAnonymous,
  removePerson,
  seatGuest,
  setPlaying,
} from "./people.js";
import { accountOf, allProfiles, handOver, isPupil, me } from "./profiles.js";

/** @import { Transaction } from "../platform/database.js" */
/** @import { News, Profile } from "./people.js" */
/** @typedef {{id: string, name: string, points?: number | null, created_at?: string | null, renamed?: boolean, class_id?: string | null}} LiveSession */

const MOST_AT_ONCE = 200;

/** @param {Profile} profile */
export const isSignedIn = (profile) => Boolean(accountOf(profile)?.id && !profile.account?.expired);

/** @param {Profile} profile */
export const callerId = (profile) => (isSignedIn(profile) && profile.account?.id) || "none";

/** @param {Profile} profile @param {string} method @param {string} route @param {object} [data] @param {AbortSignal} [signal] */
export const callAs = (profile, method, route, data, signal) =>
  call(method, route, data, { signal, account: callerId(profile) });

/** The ids of accounts whose sign-out the server has yet to hear of. @param {Transaction} tx @returns {Promise<string[]>} */
const signingOut = async (tx) => (await tx.device.get("signing-out")) ?? [];

/** @param {Transaction} tx @param {string} account @param {boolean} isPending */
export async function noteSignOut(tx, account, isPending) {
  const others = (await signingOut(tx)).filter((id) => id !== account);
  tx.device.put(isPending ? [...others, account] : others, "signing-out");
}

/** @param {string} a @param {string} b */
const isSameName = (a, b) => a.toLowerCase() === b.toLowerCase();

/**
 * A profile, once the server has said how its account stands.
 * @param {Profile} profile
 * @param {Omit<LiveSession, "name"> & {name: string | null, state: string}} session
 * @returns {Profile}
 */
export function asReported(profile, { id, name, state, points, renamed, class_id }) {
  const before = profile.account;
  const [expired, lost] = [state !== "in", state === "unknown"];
  const account = { ...before, id, name: name ?? before?.name ?? "", expired, lost };
  if (before?.cursor === undefined && !expired) account.points = points ?? 0;
  if (class_id) account.classId = class_id;
  // New pictures end a session, and nothing tells that from any other end.
  if (state === "out") delete account.pictures;
  if (expired) delete account.joinedBy;
  const isRenamed = renamed || (before && before.name !== account.name);
  /** @type {(News | false | null | undefined)[]} */
  const news = [
    isRenamed && { about: "renamed" },
    lost && !before?.lost && { about: "lost" },
    state === "out" && !before?.expired && !account.classId && { about: "signed-out" },
  ];
  const kept = (profile.news ?? []).filter(
    ({ about }) => expired || (about !== "signed-out" && about !== "lost"),
  );
  return {
    ...profile,
    account,
    name: isRenamed && isSameName(profile.name, before?.name ?? "") ? "" : profile.name,
    news: [...kept, ...news.flatMap((each) => each || [])],
  };
}

/** @param {LiveSession} session @param {boolean} isNew */
async function findNamesake(session, isNew) {
  const ids = allProfiles().map(({ account }) => account?.id);
  if (ids.includes(session.id) || !ids.includes(null)) return;
  await (await import("../records/migration/by-name.js")).linkByName(session, { isNew });
  await readAgain();
}

/**
 * Go on as an account that the server has just let in. Whatever a guest has played stays the
 * guest's, and is offered.
 * @param {LiveSession} session @param {boolean} isNew
 */
export async function signIn(session, isNew) {
  await findNamesake(session, isNew);
  const language = isNew && !me().account && choices.read("language");
  /** @param {Transaction} tx */
  async function enter(tx) {
    const [all, here] = [await everybody(tx), me()];
    const isTheirs = isNew || isAnonymous(here) || isSameName(here.name, session.name);
    const isFree = !here.account && isTheirs && !(await hasPlayed(tx, here.id));
    const profile =
      all.find(({ account }) => account?.id === session.id) ??
      (isFree ? here : await addPerson(tx));
    const isGuest = here.id !== profile.id && (!here.account || here.account.lost);
    const guests = all.filter((each) => isAnonymous(each) || (isGuest && each.id === here.id));
    const played = await Promise.all(guests.map(({ id }) => hasPlayed(tx, id)));
    const offer = played.includes(true) ? { from: isGuest ? here.id : null, isNew } : undefined;
    const entered = asReported(profile, { ...session, state: "in" });
    tx.people.put({ ...entered, account: { ...entered.account, joinedBy: undefined }, offer });
    // At version 0 it gives way to any picture that the account has.
    await addRows(tx, profile.id, [{ key: "choice:picture", at: 0, data: profile.picture }]);
    if (language)
      await addRows(tx, profile.id, [{ key: "choice:language", at: 1, data: language }]);
    await noteSignOut(tx, session.id, false);
    await setPlaying(tx, profile.id);
  }
  const teach = parameter("teach");
  const done = isNew ? "created" : "signed-in";
  await handOver(enter, "account/", { done, ...(teach !== null && { teach }) });
}

/** It takes effect here at once, with or without a network. If they were playing, a guest goes on. @param {Transaction} tx @param {Profile} profile */
export async function signOutOf(tx, { id, account }) {
  if (account?.id) await noteSignOut(tx, account.id, true);
  await changePerson(tx, id, ({ account }) => ({
    account: account && { ...account, expired: true },
  }));
  if (id === (await tx.device.get("playing"))) await seatGuest(tx);
}

export const signOut = () =>
  handOver((tx) => signOutOf(tx, me()), "account/", { done: "signed-out" });

/** Take whoever is playing off this device, with all that is theirs. @param {"removed" | "deleted"} why */
export function removeMe(why) {
  return handOver(async (tx) => {
    const id = me().account?.id;
    if (id && why === "removed") await noteSignOut(tx, id, true);
    await askWhoIsPlaying(tx, why); // First, so that the guest does not get the same picture.
    removePerson(tx, owner);
  }, "");
}

/** Only the server can end a cookie. */
export async function finishSigningOut() {
  for (const account of await reading(signingOut)) {
    await call("DELETE", "session", undefined, { account });
    await writing((tx) => noteSignOut(tx, account, false));
  }
}

export const isSigningOut = async () => (await reading(signingOut)).length > 0;

/**
 * @param {Transaction} tx @param {Parameters<typeof asReported>[1][]} sessions
 * @param {Profile[]} asked As they stood in the request.
 */
async function takeRollCall(tx, sessions, asked) {
  const [all, leaving] = [await everybody(tx), await signingOut(tx)];
  const playing = await tx.device.get("playing");
  const found = [];
  for (const session of sessions.filter(({ id }) => !leaving.includes(id))) {
    let profile = all.find(({ account }) => account?.id === session.id);
    if (!profile && session.state === "in") {
      profile = await addPerson(tx);
      if (!session.class_id) found.push(profile);
    }
    const before = asked.find(({ id }) => id === profile?.id);
    // A pupil's sign-in does not wait for this answer, and so may be newer.
    if (!profile || profile.account?.signIns !== before?.account?.signIns) continue;
    if (session.state !== "deleted") {
      const reported = asReported(profile, session);
      tx.people.put(reported);
      if (profile.id === playing && isPupil(reported) && !reported.account?.pictures)
        await askWhoIsPlaying(tx, "pupil");
      continue;
    }
    if (profile.id === playing) await askWhoIsPlaying(tx, isPupil(profile) ? "left" : "gone");
    else if (!isPupil(profile)) tx.device.put(profile.picture, "gone");
    removePerson(tx, profile.id);
  }
  // The browser has erased its storage, but not its cookies.
  const isErased = found.length > 0 && all.length === 1 && isAnonymous(all[0]);
  if (!isErased || (await hasPlayed(tx, playing))) return;
  if (found.length === 1) await setPlaying(tx, found[0].id);
  else tx.device.put("found", "asking");
}

/** @param {Parameters<typeof asReported>[1]} session */
function isAsKnown(session) {
  const profile = allProfiles().find(({ account }) => account?.id === session.id);
  if (!profile || session.state === "deleted") return false;
  return JSON.stringify(asReported(profile, session)) === JSON.stringify(profile);
}

/** Ask how each account on this device stands, and find any other whose cookie is here. */
export async function callTheRoll() {
  const profiles = allProfiles();
  const ids = profiles.flatMap(({ account }) => account?.id ?? []);
  const asked = { ids: ids.slice(-MOST_AT_ONCE) };
  const { accounts } = await call("POST", "sessions", asked, { account: "none" });
  for (const session of accounts) if (session.state === "in") await findNamesake(session, false);
  if (!accounts.every(isAsKnown)) await changing((tx) => takeRollCall(tx, accounts, profiles));
}
