/** What guests have played on this device, which somebody who signs in can keep as their own. */

import { loadKernel } from "../engine/position.js";
import { classIn } from "../records/classes.js";
import { gameIn, sideIn } from "../records/game.js";
import { changing, Held, owner } from "../records/held.js";
import { findOtherSides } from "../records/sharing.js";
import { addRows, highestOrder, kindOf, putRows, rowsOf } from "../records/store.js";
import { changePerson, everybody, isAnonymous, isPlay, removePerson } from "./people.js";
import { isPupil } from "./profiles.js";

/** @import { Transaction } from "../platform/database.js" */
/** @import { Game } from "../records/game.js" */
/** @import { Row } from "../records/store.js" */
/** @import { Profile } from "./people.js" */
/**
 * @typedef {object} Offered One line of the list: a game, a seat, a tournament, or all the rest.
 * @property {string} from A profile's id.
 * @property {string[]} keys The records that go with it.
 * @property {Game} [game]
 * @property {string} [seat] The code of a room in which no disc has been dropped.
 * @property {string} [tournament] Its name.
 */

/** Whether a profile called "ben" could be that of "Ben Okafor". @param {string} given @param {string} listed */
function couldBe(given, listed) {
  const [short, full] = [given, listed].map((name) => name.toLowerCase().split(/[\s,.]+/));
  return short.every((word) => full.some((each) => each === word || each[0] === word || !word));
}

/** Those with no account, unless one bears a classmate's name. @param {Transaction} tx @param {Profile} pupil */
export async function earlierProfiles(tx, { account }) {
  const classmates = (await classIn(tx, account?.classId ?? ""))?.pupils ?? [];
  const isAnothers = (/** @type {string} */ name) =>
    !couldBe(name, account?.name ?? "") && classmates.some((each) => couldBe(name, each.name));
  return (await everybody(tx)).filter((each) => !each.account && !isAnothers(each.name));
}

/** Nobody in particular, and whoever was playing at the sign-in. @param {Transaction} tx */
async function guests(tx) {
  const all = await everybody(tx);
  const profile = all.find(({ id }) => id === owner);
  if (!profile?.account || profile.account.expired) return [];
  if (isPupil(profile)) return earlierProfiles(tx, profile);
  const { offer } = profile;
  const isUnlinked = (/** @type {Profile} */ each) => !each.account || each.account.lost;
  return all.filter((each) => isAnonymous(each) || (each.id === offer?.from && isUnlinked(each)));
}

/** Newest first. @param {string} from @param {Row[]} rows @returns {Offered[]} */
function linesOf(from, rows) {
  const played = rows.filter(isPlay).reverse();
  const ofKind = (/** @type {string} */ kind) => played.filter(({ key }) => kindOf(key) === kind);
  const games = ofKind("game").map((row) => {
    const game = gameIn(row);
    return {
      from,
      game,
      keys: [row.key, `review:${sideIn(game)}:${game.moves}`, `seat:${game.room}`],
    };
  });
  const withGames = new Set(games.flatMap(({ keys }) => keys));
  const seats = ofKind("seat")
    .filter(({ key }) => !withGames.has(key))
    .map(({ key, data }) => ({ from, seat: data.code, keys: [key] }));
  const tournaments = ofKind("tournament")
    .filter(({ data }) => data.name)
    .map(({ key, data }) => ({ from, tournament: data.name, keys: [key] }));
  const keys = played
    .map(({ key }) => key)
    .filter((key) => !withGames.has(key) && !["seat", "tournament"].includes(kindOf(key)));
  return [...(keys.length ? [{ from, keys }] : []), ...tournaments, ...seats, ...games];
}

export const offered = new Held(async (tx) => {
  const lines = (await guests(tx)).map(async ({ id }) => linesOf(id, await rowsOf(tx, id)));
  const all = (await Promise.all(lines)).flat();
  // A pupil takes no place, which may be beside a stranger.
  const isPlace = (/** @type {Offered} */ { game, seat, tournament }) =>
    seat || tournament || (game?.room && !game.result);
  return isPupil() ? all.filter((line) => !isPlace(line)) : all;
});

/** A guest whose every game is kept was this person, so their picture and settings come too. @param {Transaction} tx @param {Profile} guest @param {Row[]} rows */
async function becomeOne(tx, guest, rows) {
  const profile = await tx.people.get(owner);
  const isSamePerson = isPupil(profile) ? !isAnonymous(guest) : guest.id === profile.offer?.from;
  await addRows(tx, owner, isSamePerson ? rows : rows.filter(isPlay));
  const { name, picture, chosen } = guest;
  if (isSamePerson && !profile.chosen && (chosen || profile.offer?.isNew)) {
    tx.people.put({ ...profile, name: isPupil(profile) ? "" : name, picture, chosen: true });
    const order = (await highestOrder(tx, owner)) + 1;
    await putRows(tx, owner, [
      { key: "choice:picture", at: 1, order, data: picture, unsent: true },
    ]);
  }
  removePerson(tx, guest.id);
}

/** Answer the question. What is not kept stays on offer to the next child. @param {Offered[]} kept */
export async function keep(kept) {
  await loadKernel();
  await changing(async (tx) => {
    for (const guest of await guests(tx)) {
      const keys = new Set(kept.flatMap((line) => (line.from === guest.id ? line.keys : [])));
      if (keys.size === 0) continue;
      const rows = (await rowsOf(tx, guest.id)).map((row) => ({ ...row, uncounted: undefined }));
      const [taken, left] = [true, false].map((is) =>
        rows.filter(({ key }) => keys.has(key) === is),
      );
      if (linesOf(guest.id, left).length === 0) await becomeOne(tx, guest, rows);
      else {
        await addRows(tx, owner, taken);
        await putRows(
          tx,
          guest.id,
          [],
          taken.map(({ key }) => key),
        );
      }
      await findOtherSides(tx, taken);
    }
    await changePerson(tx, owner, () => ({ offer: undefined }));
  });
}
