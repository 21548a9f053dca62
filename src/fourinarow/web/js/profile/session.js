/**
 * Profiles and their accounts. The browser holds a cookie for each account, and each call names
 * the account by its id, so that nothing one child does can reach another's.
 */

import { call } from "../platform/api.js";
import { RecordStore } from "../platform/storage.js";
import {
  accountOf,
  addProfile,
  allProfiles,
  changeProfile,
  FIRST,
  isAnonymous,
  me,
  nameOf,
  removeProfile,
  switchTo,
} from "./profiles.js";
import { amend, gameId, isWaiting, results, resultsOf } from "./results.js";

/** @import { Session } from "../generated/api.js" */
/** @import { Profile } from "./profiles.js" */

/** The ids of accounts whose sign-out the server has yet to hear of. @type {RecordStore<string>} */
const signingOut = new RecordStore("signing-out", (id) => typeof id === "string");
/** The same in format 1, which had one account at a time. @type {RecordStore<boolean>} */
const oldSettings = new RecordStore("setting", (value) => typeof value === "boolean");

const NOBODYS = { profile: undefined, player: undefined };

/** @param {Profile} profile */
export const isSignedIn = (profile) => Boolean(accountOf(profile)?.id && !profile.account?.expired);

/** @param {Profile} profile */
export const callerId = (profile) => (isSignedIn(profile) && profile.account?.id) || "none";

/** @param {Profile} profile @param {string} method @param {string} route @param {object} [data] @param {AbortSignal} [signal] */
export const callAs = (profile, method, route, data, signal) =>
  call(method, route, data, { signal, account: callerId(profile) });

/** The profile that an account has on this device, if any. @param {Session} session */
export const profileOf = ({ id, name }) =>
  allProfiles().find(({ account }) => account?.id === id) ??
  allProfiles().find(({ account }) => account?.id === null && account.name === name);

/** @param {Profile} profile @param {Session} session */
export function linkProfile(profile, { id, name, points, created_at }) {
  if (!id || !name) return;
  const games = resultsOf(profile);
  if (profile.account?.id === null) {
    // Format 1 knew an account by its name alone. A game that is older than this account may have
    // been for a deleted one of the same name, so it must be claimed.
    for (const game of games) {
      const isOlder =
        isWaiting(game) && Date.parse(game.finished_at) < Date.parse(created_at ?? "");
      amend(game, isOlder ? NOBODYS : { profile: profile.id });
    }
  }
  // The server's total may already hold a win whose answer was lost, and which is still waiting.
  const isInDoubt = games.some((game) => isWaiting(game) && game.posted);
  const known = isInDoubt ? (profile.account?.points ?? points) : points;
  const before = profile.account;
  const renamed = before?.id === id && !before.expired && (before.renamed || before.name !== name);
  changeProfile(profile.id, { account: { id, name, points: known, ...(renamed && { renamed }) } });
  signingOut.remove(id);
}

/**
 * A name that was free to take shows that the account which format 1 knew by it has gone.
 * @param {Session} session A new account's.
 */
export function releaseNamesake(session) {
  const namesake = profileOf(session);
  if (!namesake) return;
  for (const game of resultsOf(namesake))
    amend(game, isWaiting(game) ? NOBODYS : { profile: namesake.id });
  changeProfile(namesake.id, { name: nameOf(namesake), account: null });
}

/** Remove a profile from this device, with its games. @param {Profile} profile */
export function forgetProfile(profile) {
  for (const game of resultsOf(profile)) results.remove(gameId(game));
  removeProfile(profile.id);
}

/** Takes effect here at once, with or without a network. @param {Profile} profile */
export function signOut({ id, account }) {
  if (!account) return;
  if (account.id) signingOut.write(account.id, account.id);
  else oldSettings.write("signing-out", true);
  changeProfile(id, { account: { ...account, expired: true } });
}

/** A profile for whoever picks the device up next. */
export const guestProfile = () => allProfiles().find(isAnonymous) ?? addProfile();

/** Only the server can end a cookie. */
export async function finishSigningOut() {
  if (oldSettings.read("signing-out")) {
    await call("DELETE", "session");
    oldSettings.remove("signing-out");
  }
  for (const account of signingOut.all()) {
    await call("DELETE", "session", undefined, { account });
    signingOut.remove(account);
  }
}

export const isSigningOut = () =>
  signingOut.all().length > 0 || Boolean(oldSettings.read("signing-out"));

/** Carry on a sign-in from format 1, whose cookie answers when no account is named. */
export async function adoptOldSession() {
  const unconfirmed = () =>
    allProfiles().filter(({ account }) => account?.id === null && !account.expired);
  const isUnlinkedFirst = () => allProfiles().length === 1 && me().id === FIRST && !me().account;
  if (!unconfirmed().length && !isUnlinkedFirst()) return;
  /** @type {Session} */
  const session = await call("GET", "session");
  if (isSigningOut()) return;
  const profile = session.name && (profileOf(session) ?? (isUnlinkedFirst() ? me() : null));
  if (profile) linkProfile(profile, session);
  for (const { id, account } of unconfirmed())
    changeProfile(id, { account: account && { ...account, expired: true } });
}

/** Ask the server how an account stands. @param {Profile} profile @returns {Promise<boolean>} Whether it is signed in. */
export async function checkSession(profile) {
  /** @type {Session} */
  const session = await call("GET", "session", undefined, {
    account: profile.account?.id ?? "none",
  });
  const current = allProfiles().find(({ id }) => id === profile.id);
  if (!current?.account) return false;
  if (session.deleted) {
    const isMine = current.id === me().id;
    forgetProfile(current);
    // Not the next child in the list, who would be credited with whatever is played next.
    if (isMine) switchTo(guestProfile().id);
    return false;
  }
  if (!isSignedIn(current)) return false;
  if (session.name) linkProfile(current, session);
  else changeProfile(current.id, { account: { ...current.account, expired: true } });
  return Boolean(session.name);
}
