/** A tablet that is a table: its number, whom it waits for, and the tap that begins their game. */

import { call } from "../../platform/api.js";
import { pageUrl, setTitle } from "../../platform/config.js";
import { ignoreStorageError } from "../../platform/database.js";
import { fillIfChanged, find, make, setText } from "../../platform/dom.js";
import { whileBusy } from "../../platform/forms.js";
import { formatNumber, t } from "../../platform/messages.js";
import { storeTable } from "../../records/table.js";
import { leaveTable } from "../../screen/being-a-table.js";
import { typed } from "../texts.js";
import { isRoundInPlay, namesIn } from "./pairings.js";
import { request, roundText, showOnly, woven } from "./parts.js";

/** @import { TournamentView } from "../../generated/api.js" */
/** @import { Table } from "../../records/table.js" */
/** @import { Feed } from "./feed.js" */

/** @param {Table} table @param {string} room */
export async function goToGame(table, room) {
  await storeTable({ ...table, room }).catch(ignoreStorageError);
  location.replace(pageUrl("online/", { room }));
}

/** @param {TournamentView} view */
function idleText(view) {
  if (view.state === "waiting") return t("This table is ready. Waiting for the start.");
  return isRoundInPlay(view) ? t("This table is free.") : t("Waiting for the next round");
}

/** @param {TournamentView} view @param {Table} table @param {Feed} feed */
export function showTable(view, table, feed) {
  const number = view.your_table ?? 0;
  const pairing = view.pairings.find((each) => each.table === number && each.state !== "done");
  const names = pairing && namesIn(pairing);
  setTitle(t("Table {number}", { number }), view.name);
  fillIfChanged(find("#table-number"), number, () =>
    woven((values) => t("Table {number}", values), { number: make("b", {}, formatNumber(number)) }),
  );
  setText(find("#table-round"), roundText(view));
  fillIfChanged(find("#table-pair"), names ?? idleText(view), () =>
    names
      ? woven((values) => t("{first} and {second}", values), {
          first: make("b", {}, typed(names.first)),
          second: make("b", {}, typed(names.second)),
        })
      : [idleText(view)],
  );
  find("#table").classList.toggle("calling", Boolean(pairing));
  showOnly({ "#we-are-here": pairing });

  const begin = async () => {
    const body = { secret: table.secret, pairing: pairing?.id };
    await call("POST", `${feed.route}/tables/${number}/start`, body, { account: "none" });
    feed.refresh();
  };
  const button = find("#we-are-here");
  button.onclick = () => whileBusy(button, () => request(begin));
  find("#leave-table").onclick = () =>
    request(() => leaveTable({ ...table, number }, () => feed.refresh()));
}
