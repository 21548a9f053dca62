/** Wins that a guest left on this device. Each is claimed by itself, and "Not me" is never final. */

import { drawIfChanged, find, make } from "../../platform/dom.js";
import { formatMoment, formatNumber, t, tn } from "../../platform/messages.js";
import { sendWaiting } from "../../profile/outbox.js";
import { accountOf, me } from "../../profile/profiles.js";
import { awardStars } from "../../profile/record.js";
import { amend, claimableWins, pointsFor } from "../../profile/results.js";
import { titleOf } from "../past-game.js";
import { sayDone } from "./outcome.js";

/** @import { Result } from "../../profile/results.js" */

/** @param {string} label @param {string} kind @param {() => void} onclick */
const button = (label, kind, onclick) =>
  Object.assign(make("button", { type: "button", class: kind }, label), { onclick });

/** @param {() => void} onChange */
export function showClaims(onChange) {
  const account = accountOf();
  const wins = account && !account.expired ? claimableWins() : [];
  // Format 1 noted who had declined by name.
  const isDeclined = (/** @type {Result} */ { declined_by = [] }) =>
    declined_by.some((who) => who === account?.id || who === account?.name);

  /** @param {Result} win */
  function row(win) {
    const claim = () => {
      amend(win, { profile: me().id, player: account?.name });
      awardStars(win);
      sayDone(
        tn("{count} point is now yours.", "{count} points are now yours.", {
          count: pointsFor(win),
        }),
      );
      onChange();
      sendWaiting();
    };
    const decline = () => {
      amend(win, {
        declined_by: [...(win.declined_by ?? []), account?.id ?? ""],
        // Somebody else won it on this profile, and must be able to claim it from theirs.
        ...(win.profile === me().id && { profile: undefined }),
      });
      sayDone(t("That win is set aside. You can still claim it later."));
      onChange();
    };
    const words = make(
      "div",
      {},
      make("b", {}, titleOf({ ...win, mode: "computer" })),
      make("b", { class: "good" }, ` +${formatNumber(pointsFor(win))}`),
      make("small", {}, make("time", {}, formatMoment(win.finished_at))),
    );
    const no = isDeclined(win) ? "" : button(t("Not me"), "button", decline);
    return make("li", {}, words, button(t("That was me"), "button primary", claim), no);
  }

  drawIfChanged(find("#offer"), [account?.id, wins], () => {
    find("#offer").hidden = wins.length === 0;
    find("#offered").replaceChildren(...wins.filter((win) => !isDeclined(win)).map(row));
    find("#declined").replaceChildren(...wins.filter(isDeclined).map(row));
    find("#offer details").hidden = !wins.some(isDeclined);
  });
}
