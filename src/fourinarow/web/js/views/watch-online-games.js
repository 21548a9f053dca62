import { asApiError } from "../platform/api.js";
import { config } from "../platform/config.js";
import { seats } from "../records/seats.js";

const EVERY_MS = 10_000;

/** Keep a page's online games up to date. With no seat, none of this loads. @param {() => void} onChange */
export async function watchOnlineGames(onChange) {
  if (!config.hasServer || seats.all().length === 0) return;
  const games = await import("../account/online-games.js").catch(() => null);
  const refresh = () => document.hidden || games?.refreshSeats().then(onChange, asApiError);
  refresh();
  setInterval(refresh, EVERY_MS);
}
