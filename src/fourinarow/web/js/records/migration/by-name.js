/**
 * Format 1 knew an account by its name alone, and a name is free again once its account is
 * deleted. So a ranked game goes to a namesake only if it may have been played for that account.
 */

import { LEVELS } from "../../engine/ladder.js";
import { loadKernel } from "../../engine/position.js";
import { levelIn } from "../game.js";
import { changing } from "../held.js";
import { isPlayedOut } from "../merge.js";
import { putRows, rowsOf } from "../store.js";
import { addPerson, everybody, give, isAnonymous } from "./people.js";

/**
 * @param {{id: string, name: string, created_at?: string | null}} session
 * @param {{isNew: boolean}} options Whether the account has just been made.
 */
export async function linkByName({ id, name, created_at }, { isNew }) {
  await loadKernel();
  await changing(async (tx) => {
    const people = await everybody(tx);
    const namesake = people.find(({ account }) => account?.id === null && account.name === name);
    if (!namesake?.account || people.some(({ account }) => account?.id === id)) return;
    const { counted, ...account } = namesake.account;
    const wasCounted = new Set(counted);
    const madeAt = isNew ? Number.POSITIVE_INFINITY : Date.parse(created_at ?? "");

    const older = (await rowsOf(tx, namesake.id)).filter((row) => {
      const isRanked = isPlayedOut(row) && LEVELS[levelIn(row.data)?.level ?? ""]?.points > 0;
      return isRanked && row.data.start === undefined && row.data.played_at < madeAt;
    });
    const waiting = older.filter(({ data }) => {
      const { level, seed } = levelIn(data) ?? {};
      return !wasCounted.has(`${level}:${seed}`);
    });
    // If an older game was counted for this very account, as a claimed win was, the server has it.
    const leaving = (isNew ? waiting : older).map(({ key }) => key);
    await putRows(tx, namesake.id, [], leaving);
    if (waiting.length)
      await give(tx, (people.find(isAnonymous) ?? addPerson(tx, people)).id, waiting);
    const asGuest = { name: namesake.name || name, account: null };
    tx.people.put({ ...namesake, ...(isNew ? asGuest : { account: { ...account, id } }) });
  });
}
