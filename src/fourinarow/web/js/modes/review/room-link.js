/** From the review of an online game back to its room, where a rematch may be waiting. */

import { nameIn, withNames } from "../../account/online-games.js";
import { refreshPlaces } from "../../account/places.js";
import { parameter } from "../../platform/address.js";
import { asApiError } from "../../platform/api.js";
import { config, pageUrl } from "../../platform/config.js";
import { t } from "../../platform/messages.js";
import { seats } from "../../records/seats.js";

const EVERY_MS = 3_000;
const code = (config.hasServer && parameter("room")) || "";

/** @returns {Pick<import("../../screen/scene.js").Scene, "note"> & {tools: import("../../screen/scene.js").Action[]}} */
export function roomLink() {
  const last = seats.read(code)?.last;
  if (!last || last.room.tournament) return { tools: [] };
  const { room, seat } = last;
  const href = pageUrl("online/", { room: code });
  const name = nameIn(withNames(last), 1 - seat) || t("Your friend");
  const asked = room.rematch === 1 - seat ? t("{name} wants a rematch.", { name }) : "";
  const text = room.result ? asked : t("Your next game has begun.");
  return {
    tools: [
      { id: "room", label: t("Back to the game"), icon: "players", primary: Boolean(text), href },
    ],
    note: text ? [{ text, href }] : [],
  };
}

/** @param {() => void} onChange */
export function watchRoom(onChange) {
  if (!seats.read(code)) return;
  setInterval(() => document.hidden || refreshPlaces([code]).then(onChange, asApiError), EVERY_MS);
}
