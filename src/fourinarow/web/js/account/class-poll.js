/** The one poll of a pupil's page. */

import { asApiError } from "../platform/api.js";
import { StorageError } from "../platform/database.js";
import { askAboutClass, leaveToPoll } from "./classes.js";
import { sendWaiting } from "./contact.js";
import { me } from "./profiles.js";
import { isSignedIn } from "./session.js";

/** Slow, since every tablet in a school may be asking. */
export const POLL_MS = 10_000;

/** @param {(answer: any) => unknown} [onAnswer] */
export function pollClass(onAnswer, everyMs = POLL_MS) {
  let [isAsking, wasCutOff] = [false, false];
  async function ask() {
    if (document.hidden || isAsking || !isSignedIn(me())) return;
    isAsking = true;
    try {
      const answer = await askAboutClass(me());
      if (wasCutOff) sendWaiting(); // Its own next try could be minutes away.
      wasCutOff = false;
      await onAnswer?.(answer);
    } catch (error) {
      wasCutOff = true;
      if (!(error instanceof StorageError) && asApiError(error).status === 401) sendWaiting();
    } finally {
      isAsking = false;
    }
  }
  leaveToPoll();
  ask();
  setInterval(ask, everyMs);
  document.addEventListener("visibilitychange", ask);
}
