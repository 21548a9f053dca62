/**
 * A game between two profiles on this device is a record of each, with one id. In each copy its owner
 * is `me`, and the other is a `person`. Within a transaction.
 */

import { rivalIn, sideIn } from "./game.js";
import { highestOrder, kindOf, putRows, rowOf } from "./store.js";

/** @import { Transaction } from "../platform/database.js" */
/** @import { GameRecord } from "./game.js" */
/** @import { Row } from "./store.js" */
/** @typedef {{id: string, account: {id: string | null} | null}} Known */

/** By which a seat may refer to a profile. The first is for new games: an account's holds on any device. @param {Known} profile */
export const idsOf = ({ id, account }) => (account?.id ? [account.id, id] : [id]);

/** @template {Known} T @param {T[]} profiles @param {string | undefined} id */
export const profileWith = (profiles, id = "") => profiles.find((each) => idsOf(each).includes(id));

/** @param {Pick<Row, "key" | "data">} row */
const isShared = ({ key, data }) =>
  kindOf(key) === "game" && data.mode === "local" && data.seats.some(isPerson);

/** @param {GameRecord["seats"][number]} seat */
const isPerson = ({ is }) => is === "person";

/** The other player's copy. @param {GameRecord} game @param {Known} owner */
const fromTheOtherSide = (game, owner) => ({
  ...game,
  seats: game.seats.map((seat) =>
    isPerson(seat) ? { is: "me" } : { is: "person", id: idsOf(owner)[0] },
  ),
});

/**
 * Give the other player each of these games, as it now stands.
 * @param {Transaction} tx @param {string} person @param {Row[]} rows Of any kind.
 * @param {(row: Row, theirs?: Row) => boolean} [isNews]
 */
export async function shareGames(tx, person, rows, isNews = () => true) {
  const shared = rows.filter(isShared);
  if (shared.length === 0) return;
  const [owner, profiles] = await Promise.all([tx.people.get(person), tx.people.getAll()]);
  for (const row of shared) {
    const other = profileWith(profiles, rivalIn(row.data));
    if (!other || other.id === person) continue;
    const theirs = await rowOf(tx, other.id, row.key);
    if (!isNews(row, theirs)) continue;
    const at = Math.max(row.at, (theirs?.at ?? 0) + 1);
    const order = (await highestOrder(tx, other.id)) + 1;
    const data = fromTheOtherSide(row.data, owner);
    await putRows(tx, other.id, [{ key: row.key, at, order, data, unsent: true }]);
  }
}

/**
 * For games that have come to a profile from a file or from a guest, and so under another id. Where
 * somebody here has the other side of one, have each copy refer to the holder of the other.
 * @param {Transaction} tx @param {Pick<Row, "key" | "data">[]} rows Of any kind.
 */
export async function findOtherSides(tx, rows) {
  const keys = rows.filter(isShared).map(({ key }) => key);
  if (keys.length === 0) return;
  /** @type {Known[]} */
  const profiles = await tx.people.getAll();
  const copies = await Promise.all(
    keys.map((key) => Promise.all(profiles.map(({ id }) => rowOf(tx, id, key)))),
  );
  for (const [index, { id }] of profiles.entries()) {
    const mended = copies.flatMap((held) => {
      const own = held[index];
      if (!own) return [];
      const others = profiles.filter(
        (_, at) => held[at] && sideIn(held[at].data) !== sideIn(own.data),
      );
      if (others.length === 0 || profileWith(others, rivalIn(own.data))) return [];
      const seats = own.data.seats.map((/** @type {GameRecord["seats"][number]} */ seat) =>
        isPerson(seat) ? { ...seat, id: idsOf(others[0])[0] } : seat,
      );
      return [{ ...own, data: { ...own.data, seats }, at: own.at + 1, unsent: true }];
    });
    await putRows(tx, id, mended);
  }
}
