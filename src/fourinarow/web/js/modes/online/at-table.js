/** What differs when two players share a tablet that is a table in a tournament. */

import { asApiError } from "../../platform/api.js";
import { pageUrl } from "../../platform/config.js";
import { askWhich } from "../../platform/confirm.js";
import { t } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { leaveTable } from "../../screen/being-a-table.js";
import { nameOf } from "./words.js";

/** @import { ClientMessage, StateMessage } from "../../generated/api.js" */
/** @import { Table } from "../../records/table.js" */
/** @import { Action } from "../../screen/scene.js" */

/** @param {Table} table */
export const backToTable = ({ code }) => location.replace(pageUrl("tournament/", { code }));

/** @param {StateMessage} state @param {(message: ClientMessage) => void} send @returns {Action} */
export function resignAtTable(state, send) {
  const run = async () => {
    const answers = { 0: nameOf(state, 0), 1: nameOf(state, 1), nobody: t("Keep playing") };
    const answer = await askWhich(t("Who is giving up?"), answers);
    if (answer === "0" || answer === "1")
      send({ type: "resign", game: state.room.game, seat: answer === "0" ? 0 : 1 });
  };
  return { id: "resign", label: t("Resign"), icon: "flag", run };
}

/** @param {Table} table @returns {Action} */
export const leaveTableAction = (table) => ({
  id: "leave-table",
  label: t("Stop being a table"),
  icon: "close",
  run: () =>
    leaveTable(table, () => backToTable(table)).catch((error) =>
      showNotice(asApiError(error).message),
    ),
});
