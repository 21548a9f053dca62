/** The one way between a profile's records and its account's. docs/program/api.md has the protocol. */

import { loadKernel } from "../engine/position.js";
import { ApiError, call } from "../platform/api.js";
import { randomId } from "../platform/codes.js";
import { reading } from "../platform/database.js";
import { changing } from "../records/held.js";
import { shareGames } from "../records/sharing.js";
import { putRows, rowOf, rowsOf, unsentRows } from "../records/store.js";
import { isPicture } from "./profiles.js";

/** @import { Transaction } from "../platform/database.js" */
/** @import { Row } from "../records/store.js" */
/** @import { Account, Profile } from "./people.js" */

const BATCH = 50;

/**
 * Store an answer and its cursor together, so that the cursor never passes what was not stored.
 * @param {Transaction} tx @param {string} id @param {Account} asked As it stood in the request.
 * @param {Row[]} sent @param {any} answer
 * @returns {Promise<boolean>} False if another tab has stored an answer since.
 */
async function take(tx, id, asked, sent, answer) {
  /** @type {Profile | undefined} */
  const profile = await tx.people.get(id);
  const account = profile?.account;
  if (!profile || !account || account.cursor !== asked.cursor || account.turn !== asked.turn)
    return false;
  if (answer.reset) {
    const all = (await rowsOf(tx, id)).map((row) => ({ ...row, unsent: true }));
    await putRows(tx, id, all);
    tx.people.put({ ...profile, account: { ...account, device: randomId(), cursor: 0, turn: 0 } });
    return true;
  }

  const keys = [...Object.keys({ ...answer.records, ...answer.refused }), ...answer.merged];
  const held = await Promise.all(keys.map((key) => rowOf(tx, id, key)));
  const [rows, removed] = [/** @type {Row[]} */ ([]), /** @type {string[]} */ ([])];
  const news = profile.news ?? [];
  for (const [index, key] of keys.entries()) {
    const [mine, refusal] = [held[index], answer.refused[key]];
    // A change that was not in the request goes with the next, and the server decides between them.
    if (mine?.unsent && !sent.some((row) => row.key === key && row.at === mine.at)) continue;
    if (answer.merged.includes(key)) removed.push(key);
    if (answer.merged.includes(key) || refusal?.wait || (refusal && !mine)) continue;
    const row = refusal
      ? { ...mine, unsent: false, uncounted: refusal }
      : { ...answer.records[key], key, local: mine?.local };
    rows.push(row);
    if (key.startsWith("game:") && row.uncounted && mine && !mine.uncounted)
      news.push({ about: "uncounted", refusal: row.uncounted });
    if (key === "choice:picture" && isPicture(row.data))
      Object.assign(profile, { picture: row.data, chosen: profile.chosen || row.at > 0 });
  }
  await putRows(tx, id, rows, removed);
  // A game of two players that went on elsewhere. Without this, the other's copy would stay unfinished.
  await shareGames(tx, id, rows, (row, theirs) => row.at > (theirs?.at ?? Infinity));
  const { cursor, turn, more } = answer;
  const points = more ? account.points : undefined;
  tx.people.put({
    ...profile,
    news,
    account: { ...account, device: asked.device, cursor, turn, points },
  });
  return true;
}

/**
 * Send what the account lacks, and fetch what this device does.
 * @param {string} id A profile's.
 * @returns {Promise<ApiError | undefined>} Why some record must wait for another time.
 */
export async function sync(id) {
  /** @type {Row | undefined} */
  let lastSent;
  let putOff;
  for (let more = true; more; ) {
    const [profile, sent] = await reading((tx) =>
      Promise.all([tx.people.get(id), unsentRows(tx, id, BATCH, lastSent)]),
    );
    if (!profile?.account?.id || profile.account.expired) break;
    /** @type {Account & {id: string}} */
    const account = { ...profile.account, device: profile.account.device ?? randomId() };
    const { cursor: since = 0, turn = 0, device } = account;
    const records = Object.fromEntries(
      sent.map(({ key, at, order, data }) => [key, { at, order, data }]),
    );
    const [answer] = await Promise.all([
      call("POST", "account/progress", { since, turn, device, records }, { account: account.id }),
      loadKernel().catch(() => Promise.reject(new ApiError(0))),
    ]);
    if (sent.length === 0 && !answer.reset && answer.cursor === account.cursor) break;
    if (!(await changing((tx) => take(tx, id, account, sent, answer)))) continue;
    for (const { wait, code, values } of Object.values(answer.refused))
      if (wait) putOff = new ApiError(429, { code, values }, 1000 * wait);
    lastSent = answer.reset ? undefined : (sent.at(-1) ?? lastSent);
    more = answer.more || answer.reset || sent.length === BATCH;
  }
  return putOff;
}
