/** Keep a profile's seats and tournaments in step with the server's, and with its account's. */

import { loadKernel } from "../engine/position.js";
import { ApiError } from "../platform/api.js";
import { openGames, unfinishedGames } from "../records/games.js";
import { isLively, seats } from "../records/seats.js";
import { memberships, myTournaments, storePlace } from "../records/tournaments.js";
import { forgetRoom, rememberRoom } from "./online-games.js";
import { accountOf, me } from "./profiles.js";
import { callAs, callerId, isSignedIn } from "./session.js";

/** @import { OwnTournament, SeatReport, SeatReports } from "../generated/api.js" */
/** @import { Collection } from "../records/own.js" */

const MOST_AT_ONCE = 50;
/** How long a seat that the server does not know may still be on its way there. */
const TAKING_MS = 60_000;

/** What the functions here read. */
export const places = {
  load: () => Promise.all([seats.load(), memberships.load(), openGames.load()]),
};

/** @template {{code: string, secret: string, account?: string}} T @param {T[]} held */
const notYetGiven = (held) =>
  held.filter(({ secret, account }) => secret && account !== callerId(me())).slice(-MOST_AT_ONCE);

/** Whether this profile has a secret that its account should be given. */
export const hasSecretsToGive = () =>
  isSignedIn(me()) && notYetGiven([...seats.all(), ...myTournaments()]).length > 0;

/** A secret is among an account's records only if they made it, kept it at sign-in or opened its link. */
export async function giveSecretsToAccount() {
  if (!hasSecretsToGive()) return;
  const [inRooms, inTournaments] = [notYetGiven(seats.all()), notYetGiven(myTournaments())];
  const shown = (/** @type {{code: string, secret: string}} */ { code, secret }) => ({
    code,
    secret,
  });
  const body = { seats: inRooms.map(shown), tournaments: inTournaments.map(shown) };
  await callAs(me(), "POST", "account/seats", body);
  /** @param {Collection<any>} kind @param {{code: string}[]} given */
  const mark = (kind, given) =>
    given.map(
      ({ code }) =>
        kind.read(code) && kind.write(code, { ...kind.read(code), account: callerId(me()) }),
    );
  await Promise.all([...mark(seats, inRooms), ...mark(memberships, inTournaments)]);
}

/** @param {SeatReport} report */
async function takeReport({ code, seat, room, games }) {
  if (room && seat !== null) return rememberRoom(room, seat, games);
  const held = seats.read(code);
  const isBeingTaken = held && !held.last && Math.abs(Date.now() - held.used_at) < TAKING_MS;
  const mayBeTheAccounts = accountOf() && !isSignedIn(me());
  if (!isBeingTaken && !mayBeTheAccounts) await forgetRoom(code);
}

/** @param {OwnTournament[]} listed The latest first. */
async function takeTournaments(listed) {
  for (const { code, secret } of memberships.all())
    if (!secret && !listed.some((each) => each.code === code)) await memberships.remove(code);
  for (const { code, name, state } of [...listed].reverse()) {
    const [held, isOver] = [memberships.read(code), state === "finished"];
    if (held?.name !== name || (isOver && !held.over))
      await storePlace(code, { name, over: isOver });
  }
}

/** The rooms that may have changed, or else all that this profile knows of. @param {boolean} isThorough */
export function roomsToAskAbout(isThorough) {
  const held = seats.all().filter((seat) => isThorough || isLively(seat));
  const played = unfinishedGames().flatMap(({ room }) => room ?? []);
  return [...new Set([...held.map(({ code }) => code), ...played])];
}

/** Ask how these rooms stand, and learn of the account's others. @param {string[]} codes */
export async function refreshPlaces(codes) {
  await giveSecretsToAccount();
  const hasAccount = isSignedIn(me());
  const asked = codes
    .map((code) => ({ code, secret: seats.read(code)?.secret || undefined }))
    .filter(({ secret }) => secret || hasAccount);
  if (asked.length === 0 && !hasAccount) return;
  await loadKernel().catch(() => Promise.reject(new ApiError(0)));
  do {
    /** @type {SeatReports} */
    const answer = await callAs(me(), "POST", "seats", { seats: asked.splice(0, MOST_AT_ONCE) });
    for (const report of [...answer.seats, ...answer.own.reverse()]) await takeReport(report);
    if (hasAccount) await takeTournaments(answer.tournaments);
  } while (asked.length);
}
