/** The games that are waiting for this person. */

import { nameFor } from "../account/names.js";
import { me } from "../account/profiles.js";
import { isSignedIn } from "../account/session.js";
import { isLevel, LEVELS } from "../engine/ladder.js";
import { variantName } from "../engine/sizes.js";
import { pageUrl } from "../platform/config.js";
import { t } from "../platform/messages.js";
import { hasMoved, levelIn, playUrl } from "../records/game.js";
import { unfinishedGames } from "../records/games.js";
import { seatsInPlay } from "../records/seats.js";
import { tournamentsInPlay } from "../records/tournaments.js";

/**
 * @typedef {object} Start A way into a game.
 * @property {string} heading
 * @property {string} title
 * @property {string} art
 * @property {string} href
 * @property {{moves: string, size?: string, colours?: string}} [board]
 */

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

/** @param {import("../records/game.js").Game} game @returns {Start[]} */
function onThisScreen(game) {
  const [level, { moves, size, colours }] = [levelIn(game)?.level, game];
  const start = { heading: t("Continue"), href: playUrl(game), board: { moves, size, colours } };
  const withBoard = (/** @type {string} */ name) =>
    [name, variantName(game)].filter(Boolean).join(" · ");
  if (game.mode === "local")
    return [{ title: withBoard(t("Two players")), art: "friends", ...start }];
  if (!isLevel(level)) return [];
  const name = withBoard(t(LEVELS[level].name));
  const title = game.start === undefined ? name : t("{name} · practice", { name });
  return [{ title, art: LEVELS[level].art, ...start }];
}

/** @param {{secret: string}} place */
const isInReach = ({ secret }) => Boolean(secret) || isSignedIn(me());

/** Those in which other people are waiting, and then the latest. @returns {Start[]} */
export function unfinished() {
  const games = unfinishedGames().filter(hasMoved).flatMap(onThisScreen);
  return [
    ...tournamentsInPlay()
      .filter(isInReach)
      .map(({ code, name }) => ({
        heading: t("Continue"),
        title: name,
        art: "cup",
        href: pageUrl("tournament/", { code }),
      })),
    ...seatsInPlay()
      .filter(isInReach)
      .map((seat) => ({
        // Translators: On Home, in place of "Continue": a game has ended with no winner.
        heading: seat.untold ? t("Game stopped") : t("Continue"),
        title: onlineTitle(seat),
        art: "world",
        href: pageUrl("online/", { room: seat.code }),
        board: seat.last && { moves: seat.last.room.moves, size: seat.last.room.size },
      })),
    // Two devices may each have begun one. The earlier shows once the later is over.
    ...games.filter(({ href }, index) => games.findIndex((each) => each.href === href) === index),
  ];
}
