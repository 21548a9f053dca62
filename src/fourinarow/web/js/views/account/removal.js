/** "Remove me from this device". */

import { sendWaiting } from "../../account/contact.js";
import { accountOf, me, nameOf } from "../../account/profiles.js";
import { removeMe } from "../../account/session.js";
import { parameter } from "../../platform/address.js";
import { confirmLoss } from "../../platform/confirm.js";
import { reading } from "../../platform/database.js";
import { find } from "../../platform/dom.js";
import { whileBusy } from "../../platform/forms.js";
import { t } from "../../platform/messages.js";
import { unsentRows } from "../../records/store.js";

async function remove() {
  const isAllOnServer = async () =>
    accountOf() &&
    !accountOf()?.lost &&
    !(await reading((tx) => unsentRows(tx, me().id, 1))).length;
  if (accountOf() && !(await isAllOnServer())) await sendWaiting();
  const values = { name: nameOf(me()) };
  const question = (await isAllOnServer())
    ? t("Remove {name} from this device? The account keeps its stars and points.", values)
    : t(
        "Remove {name} from this device? Stars, points and games that are only here will be lost.",
        values,
      );
  // Translators: Do not remove the player from this device.
  if (await confirmLoss({ question, no: t("Keep"), yes: t("Remove") })) await removeMe("removed");
}

export function connectRemoval() {
  const button = find("#remove-profile");
  button.onclick = () => whileBusy(button, remove);
  // Once the page is drawn, since what appears above the button would push it out of view.
  if (parameter("to") === "removal") requestAnimationFrame(() => button.focus());
}
