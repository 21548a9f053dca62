/** While a class has a tournament at tables, its list of names offers to make the tablet one. */

import { POLL_MS } from "../../account/class-poll.js";
import { askAboutClass, pupilsHere } from "../../account/classes.js";
import { isSignedIn } from "../../account/session.js";
import { asApiError } from "../../platform/api.js";
import { find } from "../../platform/dom.js";
import { whileBusy } from "../../platform/forms.js";
import { showNotice } from "../../platform/notice.js";
import { becomeTable } from "../../screen/being-a-table.js";

/** Only the class may see its tournament, so the tablet asks as a pupil who has used it. @type {import("../../account/people.js").Profile | undefined} */
let asker;
let isPolling = false;

async function poll() {
  // The page's own contact with the server deals with whatever is wrong.
  if (asker && !document.hidden) await askAboutClass(asker).catch(() => {});
  setTimeout(poll, POLL_MS);
}

/** @param {import("../../records/classes.js").KnownClass} shown */
export function offerTable({ id, tournament }) {
  const [button, pupil] = [find("#be-table"), pupilsHere(id).find(isSignedIn)];
  asker = pupil;
  if (!isPolling) setTimeout(poll, POLL_MS);
  isPolling = true;
  button.hidden = !(pupil && tournament?.at_tables);
  if (!pupil || !tournament) return;
  button.onclick = () =>
    whileBusy(button, () =>
      becomeTable(tournament, pupil).catch((error) => showNotice(asApiError(error).message)),
    );
}
