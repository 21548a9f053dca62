/** A tablet stops being a table, between games or during one. */

import { call } from "../platform/api.js";
import { confirmLoss } from "../platform/confirm.js";
import { t } from "../platform/messages.js";
import { forgetTable } from "../records/table.js";

/** @param {import("../records/table.js").Table} table @returns {Promise<boolean>} Whether it has. */
export async function leaveTable({ code, number, secret }) {
  const question = t("Stop using this tablet as a table? Ask your teacher first.");
  if (!(await confirmLoss({ question, no: t("Cancel"), yes: t("Stop being a table") })))
    return false;
  const route = `tournaments/${code}/tables/${number}/remove`;
  await call("POST", route, { secret }, { account: "none" });
  await forgetTable();
  return true;
}
