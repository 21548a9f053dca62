/** One round of contact with the server, for every profile here. contact.js says when. */

import { ApiError, asApiError } from "../platform/api.js";
import { reading, StorageError } from "../platform/database.js";
import { t } from "../platform/messages.js";
import { classesIn } from "../records/classes.js";
import { allPending } from "../records/store.js";
import { refreshNames } from "./names.js";
import { allProfiles, isPupil, me } from "./profiles.js";
import { callTheRoll, finishSigningOut, isSignedIn, isSigningOut } from "./session.js";
import { sync } from "./sync.js";

let hasCalledTheRoll = false;

/** The ids of the profiles that have something to send. */
async function senders() {
  const pending = await reading(allPending);
  return allProfiles().flatMap((each) =>
    isSignedIn(each) && pending.get(each.id)?.unsent ? each.id : [],
  );
}

/** Whether it all went. If not, a whole round finds out why. */
async function hasSentWork() {
  try {
    for (const id of await senders()) if (await sync(id)) return false;
    return true;
  } catch {
    return false;
  }
}

/** A device with no class never loads that code. @param {(error: unknown) => void} onFailure */
async function refreshAnyClasses(onFailure) {
  if (!allProfiles().some(isPupil) && (await reading(classesIn)).length === 0) return;
  const { refreshClasses } = await import("./classes.js").catch(() => {
    throw new ApiError(0);
  });
  await refreshClasses(onFailure);
}

/**
 * @param {boolean} [isOnlyWork]
 * @returns {Promise<{problem: string, waitMs: number | null}>} What went wrong, if anything, and
 *   the least wait before trying again, if there is cause to.
 */
export async function exchange(isOnlyWork) {
  if (isOnlyWork && (await hasSentWork())) return { problem: "", waitMs: null };
  const hasAccounts = () => allProfiles().some(({ account }) => account);
  let [problem, waitMs] = ["", 0];
  /** @param {unknown} caught */
  const note = (caught) => {
    if (caught instanceof StorageError) problem = t("This device has no room to save your games.");
    else if (caught) {
      problem = asApiError(caught).message;
      waitMs = Math.max(waitMs, asApiError(caught).waitMs);
    }
  };
  try {
    await finishSigningOut();
    if (hasAccounts() || !hasCalledTheRoll) await callTheRoll();
    hasCalledTheRoll = true;
    await refreshAnyClasses(note);
    for (const id of new Set([me().id, ...(await senders())])) await sync(id).then(note, note);
    await refreshNames();
  } catch (caught) {
    note(caught);
  }
  const isOwed = problem && (hasAccounts() || (await isSigningOut()));
  return { problem, waitMs: isOwed ? waitMs : null };
}
