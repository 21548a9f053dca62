/** The lobby's "Find an opponent". */

import { me } from "../../account/profiles.js";
import { search, stopSearching } from "../../account/search.js";
import { isSignedIn } from "../../account/session.js";
import { LEVELS } from "../../engine/ladder.js";
import { setAddress } from "../../platform/address.js";
import { asApiError, call } from "../../platform/api.js";
import { assetUrl, pageUrl } from "../../platform/config.js";
import { find, setText } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { delay, Task } from "../../platform/task.js";
import { choices, meetsStrangers } from "../../records/settings.js";
import { rightOpponent } from "../../records/summary.js";
import { showPanel, showStart } from "./panels.js";

const PATIENCE_MS = 15_000;
const offering = new Task();

/** @param {AbortSignal} signal */
async function offerComputer(signal) {
  find("#meanwhile").hidden = true;
  await delay(PATIENCE_MS, signal);
  const opponent = rightOpponent();
  const link = find("#meanwhile a", HTMLAnchorElement);
  link.href = pageUrl("play/", { opponent, searching: "1" });
  find("img", HTMLImageElement, link).src = assetUrl(`art/${LEVELS[opponent].art}.svg`);
  setText(
    find("span", HTMLElement, link),
    t("Play a computer: {name}", { name: t(LEVELS[opponent].name) }),
  );
  find("#meanwhile").hidden = false;
}

/** @param {string} [text] */
function leave(text) {
  offering.cancel();
  setAddress({ url: pageUrl("online/") });
  showStart(text);
}

/** Only the server can say that nobody is there. @param {string | null} trouble Null before its first answer. */
function showSearch(trouble) {
  showPanel("searching", trouble ?? "");
  setText(
    find("#searching-title"),
    trouble ? t("Trying again…") : t("Looking for someone to play…"),
  );
  find("#meanwhile p").hidden = trouble !== "";
}

/** @param {{afresh: boolean}} options */
export function findQuickGame(options) {
  setAddress({ url: pageUrl("online/", { find: "again" }) });
  showSearch(null);
  const rated = t(
    "They see a made-up name for you. Games against other signed-in players change your rating.",
  );
  setText(
    find("#search-terms"),
    isSignedIn(me()) ? rated : t("They see a made-up name for you. Sign in to get a rating."),
  );
  offering.run(offerComputer);
  search((trouble, isFinal) => (isFinal ? leave(trouble) : showSearch(trouble)), options);
}

export function connectQuickGame() {
  find("#find").onclick = () => {
    findQuickGame({ afresh: true });
    find("#stop-search").focus();
  };
  find("#stop-search").onclick = () => {
    leave();
    stopSearching();
  };
  let isOffered = true;
  const show = () => {
    find("#find").hidden = !isOffered || !meetsStrangers();
    find("#no-strangers").hidden = !isOffered || meetsStrangers();
  };
  show();
  choices.watch(show, "strangers");
  call("GET", "pairing").then(({ enabled }) => {
    isOffered = enabled;
    show();
  }, asApiError);
}
