/** A tablet becomes a table, and stops being one. No pupil is playing on it meanwhile, or after. */

import { openWithNoPupil } from "../account/profiles.js";
import { callAs } from "../account/session.js";
import { call } from "../platform/api.js";
import { confirmLoss } from "../platform/confirm.js";
import { ignoreStorageError } from "../platform/database.js";
import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { newSecret } from "../records/seats.js";
import { forgetTable, storeTable, tableIn } from "../records/table.js";

/** @import { Profile } from "../account/people.js" */
/** @import { Table } from "../records/table.js" */

/**
 * Its secret is stored first, in case the answer is lost on the way back.
 * @param {{code: string, name: string}} tournament @param {Profile} asker
 */
export async function becomeTable({ code, name }, asker) {
  const secret = tableIn(code)?.secret ?? newSecret();
  const table = { code, secret, classId: asker.account?.classId };
  try {
    await storeTable(table);
    const { number } = await callAs(asker, "POST", `tournaments/${code}/tables`, { secret });
    await storeTable({ ...table, name, number });
    await openWithNoPupil("tournament/", { code });
  } catch (error) {
    ignoreStorageError(error);
    showNotice(t("This browser is not saving anything, so it cannot be a table."));
  }
}

/** A class's tablet goes back to its list of names. @param {Table} table @param {() => void} otherwise */
export async function endTable({ classId }, otherwise) {
  await forgetTable();
  if (classId) await openWithNoPupil("class/", { id: classId });
  else otherwise();
}

/** @param {Table} table @param {() => void} otherwise As for `endTable`. */
export async function leaveTable(table, otherwise) {
  const { code, number, secret } = table;
  const question = t("Stop using this tablet as a table? Ask your teacher first.");
  if (!(await confirmLoss({ question, no: t("Cancel"), yes: t("Stop being a table") }))) return;
  const route = `tournaments/${code}/tables/${number}/remove`;
  await call("POST", route, { secret }, { account: "none" });
  await endTable(table, otherwise);
}
