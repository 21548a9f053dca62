/** The people whom this player has played, on this device or online, and how each score stands. */

import { knownNames, knownPerson, learnNamesOf, nameFor } from "../../account/names.js";
import { faceOf, isPupil, me, nameOf, profilesInReach } from "../../account/profiles.js";
import { asApiError } from "../../platform/api.js";
import { config, pageUrl } from "../../platform/config.js";
import { fillIfChanged, find, make, makeFace } from "../../platform/dom.js";
import { t, tn } from "../../platform/messages.js";
import { twoPlayersUrl } from "../../records/game.js";
import { rivalryWith } from "../../records/rivalries.js";
import { seats } from "../../records/seats.js";
import { idsOf, profileWith } from "../../records/sharing.js";
import { summary } from "../../records/summary.js";

/** @typedef {{name: string, face: string, href: string, games: number, wins: number[], last: number}} Rival */

const MOST_ONLINE = 100;
const DAY_MS = 86_400_000;

export const NEEDS = [summary, knownNames, seats];

/** @returns {Rival[]} */
const onThisDevice = () =>
  profilesInReach().flatMap((profile) => {
    const ids = idsOf(profile);
    const { games, wins, last } = rivalryWith(summary.value.rivalries, ids);
    if (!games || profile.id === me().id) return [];
    return {
      name: nameOf(profile),
      face: faceOf(profile),
      href: twoPlayersUrl(ids[0]),
      games,
      wins,
      last,
    };
  });

const metOnline = () =>
  summary.value.rivalries
    .filter(
      ({ key, isOnline }) => config.hasServer && isOnline && !profileWith(profilesInReach(), key),
    )
    .slice(-MOST_ONLINE);

/** Their room, which has Rematch, for as long as it lasts. Then where they can be invited. @param {string} id */
function roomWith(id) {
  const seat = seats
    .all()
    .filter(({ used_at }) => Date.now() - used_at < config.roomDays * DAY_MS)
    .reverse()
    .find(({ last }) => last?.room.kind === "friends" && last.room.people.includes(id));
  if (!seat && isPupil()) return pageUrl("class/", { to: "play" });
  return pageUrl("online/", seat && { room: seat.code });
}

/** Not strangers, who have a made-up name for one game, nor anybody who has gone. @returns {Rival[]} */
const friendsOnline = () =>
  metOnline().flatMap(({ key, games, wins, last }) => {
    const person = knownPerson(key);
    if (!person?.name || person.alias) return [];
    return { name: nameFor(key), face: "face-guest", href: roomWith(key), games, wins, last };
  });

/** @param {number[]} wins The player's own, and the rival's. */
function standing([own, theirs]) {
  const values = { own, theirs };
  if (own === theirs) return tn("{count} win each", "{count} wins each", { count: own });
  return own > theirs
    ? t("You lead {own} to {theirs}", values)
    : t("They lead {theirs} to {own}", values);
}

/** @param {number} games @param {number[]} wins */
function scoreOf(games, wins) {
  const count = games - wins[0] - wins[1];
  const draws = count ? [tn("{count} draw", "{count} draws", { count })] : [];
  return [standing(wins), ...draws].join(" · ");
}

/** @param {Rival} rival */
const rowOf = ({ name, face, href, games, wins }) =>
  make(
    "a",
    { class: "way", href },
    makeFace(face),
    make(
      "span",
      {},
      make("b", {}, make("bdi", {}, name)),
      " ",
      make("small", {}, scoreOf(games, wins)),
    ),
    " ",
    make("b", { class: "again" }, t("Play")),
  );

function draw() {
  const rivals = [...onThisDevice(), ...friendsOnline()].sort(
    (one, other) => other.last - one.last,
  );
  fillIfChanged(find("#rivalries"), rivals, () =>
    rivals.length
      ? [make("h2", {}, t("Your rivals")), make("div", { class: "ways" }, ...rivals.map(rowOf))]
      : [],
  );
}

export function showRivalries() {
  draw();
  learnNamesOf(metOnline().map(({ key }) => key)).then(draw, asApiError);
}
