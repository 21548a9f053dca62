/** Merge a profile's progress with its account's. */

import { ownRecords } from "./profiles.js";
import { mergeProgress, PROGRESS_KINDS, progressOf } from "./progress.js";
import { callAs } from "./session.js";

/** @import { Profile } from "./profiles.js" */

const BATCH = 50;
/** A release that knows more kinds starts again, to fetch those that the last one passed over. */
const CURSOR = PROGRESS_KINDS.join(".");

/** @param {string} profile */
const cursors = (profile) => ownRecords("sync", Number.isInteger, profile);

/** @param {Profile} profile */
export const hasUnsynced = ({ id }) =>
  Object.keys(progressOf(id, { unsyncedOnly: true })).length > 0;

/** Send and fetch everything again, which mends a server that was restored from a backup. @param {Profile} profile */
export function restartSync({ id }) {
  mergeProgress(id, progressOf(id), false);
  cursors(id).remove(CURSOR);
}

/** @param {Profile} profile */
export async function syncProgress(profile) {
  const state = cursors(profile.id);
  let unsent = Object.entries(progressOf(profile.id, { unsyncedOnly: true }));
  for (let more = true; more; ) {
    const records = Object.fromEntries(unsent.splice(0, BATCH));
    const since = state.read(CURSOR) ?? 0;
    const answer = await callAs(profile, "POST", "account/progress", { since, records });
    if (answer.reset) {
      restartSync(profile);
      unsent = Object.entries(progressOf(profile.id));
    }
    mergeProgress(profile.id, records, true);
    mergeProgress(profile.id, answer.records, true);
    state.write(CURSOR, answer.cursor);
    more = answer.more || unsent.length > 0;
  }
}
