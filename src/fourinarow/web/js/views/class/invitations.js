/** The games that classmates have asked this pupil to play. */

import { nameFor } from "../../account/names.js";
import { refreshPlaces, roomsToAskAbout } from "../../account/places.js";
import { pageUrl } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { seats, seatsInPlay } from "../../records/seats.js";
import { pollWithVotes } from "../../screen/vote.js";

/** Whoever asks takes the first seat and moves first. @returns {import("../continue.js").Start[]} */
export const invitations = () =>
  seatsInPlay().flatMap(({ code, last }) => {
    if (last?.seat !== 1) return [];
    const { kind, game, moves, result, people } = last.room;
    if (kind !== "friends" || game > 1 || moves.length > 1 || result) return [];
    return {
      heading: t("{name} wants to play!", { name: nameFor(people[0] ?? undefined) }),
      title: t("Tap here to join"),
      art: "friends",
      href: pageUrl("online/", { room: code }),
    };
  });

/**
 * The class's poll says when there is cause to ask about rooms too.
 * @param {() => void} onChange @param {number} [everyMs]
 */
export function watchClass(onChange, everyMs) {
  let lastHeard = "";
  pollWithVotes(async ({ rooms_changed_at, tournament }) => {
    const heard = JSON.stringify([rooms_changed_at, tournament]);
    if (heard === lastHeard || (!rooms_changed_at && seats.all().length === 0)) return;
    await refreshPlaces(roomsToAskAbout(!lastHeard));
    lastHeard = heard;
    onChange();
  }, everyMs);
}
