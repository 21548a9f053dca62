import { me } from "../account/profiles.js";
import { isSignedIn } from "../account/session.js";
import { asApiError } from "../platform/api.js";
import { config } from "../platform/config.js";
import { watchRecords } from "../records/held.js";
import { seats } from "../records/seats.js";

const EVERY_MS = 10_000;

/** Keep a page's online games and tournaments up to date. For a guest with no seat, none of this loads. @param {() => void} onChange */
export async function watchOnlineGames(onChange) {
  if (!config.hasServer || (seats.all().length === 0 && !isSignedIn(me()))) return;
  const loaded = await import("../account/places.js").catch(() => null);
  if (!loaded) return;
  const { places, hasSecretsToGive, refreshPlaces, roomsToAskAbout } = loaded;
  await places.load();
  let [isAsking, hasHeard] = [false, false];
  async function refresh() {
    if (document.hidden || isAsking) return;
    isAsking = true;
    try {
      await refreshPlaces(roomsToAskAbout(!hasHeard));
      hasHeard = true;
      onChange();
    } catch (error) {
      asApiError(error);
    } finally {
      isAsking = false;
    }
  }
  refresh();
  setInterval(refresh, EVERY_MS);
  document.addEventListener("visibilitychange", refresh);
  watchRecords(() => hasSecretsToGive() && refresh());
}
