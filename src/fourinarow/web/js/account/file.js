/** All that a person has, as a file. docs/develop/formats.md describes it. */

import { asApiError } from "../platform/api.js";
import { reading } from "../platform/database.js";
import { bareSeat } from "../records/checks.js";
import { kindOf, rowsOf } from "../records/store.js";
import { sendWaiting } from "./contact.js";
import { accountOf, me } from "./profiles.js";
import { callAs, isSignedIn } from "./session.js";

/** @import { Row } from "../records/store.js" */

export const FORMAT = "fourinarow-progress";
export const VERSION = 2;

/** What only the server knows of the account. Null if it cannot be had. */
async function accountData() {
  await sendWaiting();
  try {
    return isSignedIn(me()) ? await callAs(me(), "GET", "account/data") : null;
  } catch (error) {
    asApiError(error);
    return null;
  }
}

/** An account holds its own seats, so its file gives none away. @param {Row} row */
const belongsInFile = ({ key }) =>
  ["seat", "tournament"].includes(kindOf(key)) ? !accountOf() : key !== "setting:search";

/** @param {Row} row @param {number} index */
const entryOf = ({ key, at, data, local, uncounted }, index) => [
  key,
  { at, order: index + 1, data: kindOf(key) === "seat" ? bareSeat(data) : data, local, uncounted },
];

/** @returns {Promise<{file: object, isWhole: boolean}>} It is not whole if it lacks the server's part. */
export async function progressFile() {
  const fromServer = accountOf() ? await accountData() : null;
  const { progress, ...account } = fromServer ?? { id: accountOf()?.id, name: accountOf()?.name };
  const { id, name, picture, chosen } = me();
  const rows = await reading((tx) => rowsOf(tx, id));
  // The server's records come first, in case this device had no room for them.
  const records = { ...progress, ...Object.fromEntries(rows.filter(belongsInFile).map(entryOf)) };
  const file = { format: FORMAT, version: VERSION, name, picture, chosen, records };
  return {
    file: accountOf() ? { ...file, account } : file,
    isWhole: !accountOf() || fromServer !== null,
  };
}
