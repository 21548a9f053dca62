/** "Play a classmate". */

import { accountOf, me } from "../../account/profiles.js";
import { callAs } from "../../account/session.js";
import { asApiError } from "../../platform/api.js";
import { pageUrl } from "../../platform/config.js";
import { fillIfChanged, find, make, makeFace } from "../../platform/dom.js";
import { whileBusy } from "../../platform/forms.js";
import { t } from "../../platform/messages.js";
import { showNotice } from "../../platform/notice.js";
import { ownClass } from "../../records/classes.js";
import { invitations } from "./invitations.js";
import { showNames } from "./names.js";

/** @param {string} pupil An id. */
async function play(pupil) {
  try {
    const { code } = await callAs(me(), "POST", "account/class/games", { pupil });
    location.replace(pageUrl("online/", { room: code }));
  } catch (error) {
    showNotice(asApiError(error).message);
  }
}

/** @param {import("../continue.js").Start} invitation */
function linkTo({ heading, title, art, href }) {
  const words = make("span", {}, heading, " ", make("small", {}, title));
  return make("a", { class: "button", href }, makeFace(art), words);
}

export function showClassmates() {
  fillIfChanged(find("#invitations"), invitations(), () => invitations().map(linkTo));
  const others = (ownClass.value?.pupils ?? []).filter(({ id }) => id !== accountOf()?.id);
  find("#list").hidden = false;
  showNames(t("Who do you want to play?"), others, ({ id }, tile) =>
    whileBusy(tile, () => play(id)),
  );
}
