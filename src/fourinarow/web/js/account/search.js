/** "Find an opponent". The search lasts while a page keeps asking, and ends in the game's room. */

import { ApiError, asApiError } from "../platform/api.js";
import { pageUrl } from "../platform/config.js";
import { delay, Task } from "../platform/task.js";
import { holdSeat, newSecret, seats } from "../records/seats.js";
import { meetsStrangers, setting } from "../records/settings.js";
import { ladderRating, summary } from "../records/summary.js";
import { me } from "./profiles.js";
import { callAs } from "./session.js";

const EVERY_MS = 2_000;

/** Stored, so that the next page takes up the same search, and any game that it has found. */
const secret = setting("search", "", (text) => typeof text === "string");
const asking = new Task();

/** @param {string} room */
async function goTo(room) {
  await seats.load();
  await holdSeat(room, { secret: secret.get() });
  await secret.set("");
  location.replace(pageUrl("online/", { room }));
}

/** What the server cannot know of a guest. The kernel must be loaded. */
function aboutMe() {
  const lead = summary.value.onlineSides.reduce(
    (sum, side) => sum + (side === "first" ? 1 : -1),
    0,
  );
  return { lead, strength: ladderRating() };
}

/**
 * @param {(trouble: string, isFinal: boolean) => void} onNews After each try; empty if all is well.
 * @param {{afresh?: boolean}} [options]
 */
export function search(onNews, { afresh = false } = {}) {
  const storing = (afresh || !secret.get()) && secret.set(newSecret());
  const body = { secret: secret.get(), ...aboutMe() };
  asking.run(async (signal) => {
    await storing;
    signal.throwIfAborted();
    for (; ; await delay(EVERY_MS, signal)) {
      if (document.hidden) continue; // Nobody should be paired with an empty chair.
      try {
        if (!meetsStrangers()) throw new ApiError(403, { code: "strangers_off", values: {} });
        const { room } = await callAs(me(), "POST", "pairing", body, signal);
        if (room) return goTo(room);
        onNews("", false);
      } catch (error) {
        const { status, message } = asApiError(error);
        const isFinal = ![0, 429, 503].includes(status);
        onNews(message, isFinal);
        if (isFinal) return;
      }
    }
  });
}

/** If somebody was found at the last moment, they are not left waiting. */
export async function stopSearching() {
  asking.cancel();
  const answer = await callAs(me(), "DELETE", "pairing", { secret: secret.get() }).catch(
    asApiError,
  );
  if (answer?.room) goTo(answer.room);
}
