/** Home's list of unfinished games. The kernel must be loaded. */

import { characterOf, LEVELS } from "../engine/ladder.js";
import { Position } from "../engine/position.js";
import { assetUrl, pageUrl } from "../platform/config.js";
import { drawIfChanged, find, make } from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { addressOf, unfinishedGames } from "../profile/saved-games.js";
import { seatsInPlay } from "../profile/seats.js";
import { tournamentsInPlay } from "../profile/tournaments.js";
import { twoPlayers } from "../profile/two-players.js";

/** @typedef {{title: string, art: string, href: string, at: number}} Unfinished */

const SHOWN_AT_ONCE = 2;

/** @param {import("../profile/seats.js").Seat} seat */
function onlineTitle({ game, last }) {
  if (!game) return t("Online game");
  if (game.state === "invited") return t("Waiting for your friend");
  const name = game.opponent || t("Your friend");
  if (last?.room.clock) return t("{name} · clock running", { name });
  return game.state === "your-turn"
    ? t("{name} · your turn", { name })
    : t("{name} · their turn", { name });
}

/** @param {import("../profile/saved-games.js").SavedGame} game */
function computerTitle({ level, start }) {
  const name = t(LEVELS[level].name);
  return start === undefined ? name : t("{name} · practice", { name });
}

/** The latest first. @returns {Unfinished[]} */
function unfinished() {
  const match = twoPlayers.get();
  const local = match.moves && !Position.from(match.moves)?.isOver ? [match] : [];
  return [
    ...unfinishedGames().map((game) => ({
      title: computerTitle(game),
      art: characterOf(game.level).art,
      href: addressOf(game),
      at: game.saved_at,
    })),
    ...local.map(({ saved_at = 0 }) => ({
      title: t("Two players"),
      art: "friends",
      href: pageUrl("play/", { opponent: "human" }),
      at: saved_at,
    })),
    ...seatsInPlay().map((seat) => ({
      title: onlineTitle(seat),
      art: "friends",
      href: pageUrl("online/", { room: seat.code }),
      at: seat.used_at,
    })),
    ...tournamentsInPlay().map(({ code, name, used_at }) => ({
      title: name,
      art: "friends",
      href: pageUrl("tournament/", { code }),
      at: used_at,
    })),
  ].sort((a, b) => b.at - a.at);
}

/** @param {Unfinished} game */
const linkTo = ({ title, art, href }) =>
  make(
    "a",
    { class: "button", href },
    make("img", { src: assetUrl(`art/${art}.svg`), alt: "" }),
    make("span", {}, t("Continue"), " ", make("small", {}, make("bdi", {}, title))),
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
