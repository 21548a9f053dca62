/** Home's list of unfinished games. */

import { nameFor } from "../account/names.js";
import { me } from "../account/profiles.js";
import { isSignedIn } from "../account/session.js";
import { isLevel, LEVELS } from "../engine/ladder.js";
import { variantName } from "../engine/sizes.js";
import { assetUrl, pageUrl } from "../platform/config.js";
import { drawIfChanged, find, make } from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { hasMoved, levelIn, playUrl } from "../records/game.js";
import { unfinishedGames } from "../records/games.js";
import { seatsInPlay } from "../records/seats.js";
import { tournamentsInPlay } from "../records/tournaments.js";

/** @typedef {{title: string, art: string, href: string, heading?: string}} Unfinished */

const SHOWN_AT_ONCE = 2;

/** @param {import("../records/seats.js").Seat} seat */
function onlineTitle({ last }) {
  if (!last) return t("Online game");
  const { room, seat } = last;
  if (!room.accepted) return t("Waiting for your friend");
  const name = nameFor(room.people[1 - seat] ?? undefined) || t("Your friend");
  if (room.result) return name;
  if (room.waiting) return t("{name} · ready to play", { name });
  if (room.clock) return t("{name} · clock running", { name });
  return room.awaited?.seat === seat
    ? t("{name} · your turn", { name })
    : t("{name} · their turn", { name });
}

/** @param {import("../records/game.js").Game} game @returns {Unfinished[]} */
function onThisScreen(game) {
  const [level, href] = [levelIn(game)?.level, playUrl(game)];
  const withBoard = (/** @type {string} */ name) =>
    [name, variantName(game)].filter(Boolean).join(" · ");
  if (game.mode === "local") return [{ title: withBoard(t("Two players")), art: "friends", href }];
  if (!isLevel(level)) return [];
  const name = withBoard(t(LEVELS[level].name));
  const title = game.start === undefined ? name : t("{name} · practice", { name });
  return [{ title, art: LEVELS[level].art, href }];
}

/** @param {{secret: string}} place */
const isInReach = ({ secret }) => Boolean(secret) || isSignedIn(me());

/** Those in which other people are waiting, and then the latest. @returns {Unfinished[]} */
function unfinished() {
  const games = unfinishedGames().filter(hasMoved).flatMap(onThisScreen);
  return [
    ...tournamentsInPlay()
      .filter(isInReach)
      .map(({ code, name }) => ({
        title: name,
        art: "friends",
        href: pageUrl("tournament/", { code }),
      })),
    ...seatsInPlay()
      .filter(isInReach)
      .map((seat) => ({
        // Translators: On Home, in place of "Continue": a game has ended with no winner.
        heading: seat.untold ? t("Game stopped") : undefined,
        title: onlineTitle(seat),
        art: "friends",
        href: pageUrl("online/", { room: seat.code }),
      })),
    // Two devices may each have begun one. The earlier shows once the later is over.
    ...games.filter(({ href }, index) => games.findIndex((each) => each.href === href) === index),
  ];
}

/** @param {Unfinished} game */
const linkTo = ({ title, art, href, heading = t("Continue") }) =>
  make(
    "a",
    { class: "button", href },
    make("img", { src: assetUrl(`art/${art}.svg`), alt: "" }),
    make("span", {}, heading, " ", make("small", {}, make("bdi", {}, title))),
  );

export function showUnfinished() {
  const [list, games] = [find("#continue"), unfinished()];
  drawIfChanged(list, games, () => {
    list.hidden = games.length === 0;
    const links = games.map(linkTo);
    find("#latest-games").replaceChildren(...links.slice(0, SHOWN_AT_ONCE));
    find("#older-games").replaceChildren(...links.slice(SHOWN_AT_ONCE));
    find("#continue details").hidden = links.length <= SHOWN_AT_ONCE;
  });
}
