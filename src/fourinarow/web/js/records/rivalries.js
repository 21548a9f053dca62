/**
 * How two people stand, from their finished games. Player 0 is the records' owner, or the first of
 * two guests, and player 1 is the other.
 */

import { otherSide, sideNamed } from "../engine/position.js";
import { data as ladder } from "../generated/ladder.js";
import { rivalIn } from "./game.js";

/** @import { Side } from "../engine/position.js" */
/** @import { Game, GameRecord } from "./game.js" */
/**
 * @typedef {object} Rivalry
 * @property {string} key A person's id, or the `guestsKey` of a score.
 * @property {number} games
 * @property {number[]} wins By player.
 * @property {number} last The `order` of the latest game.
 * @property {boolean} [isOnline] Whether any of the games was.
 * @property {Side} [began] Who had the first side when they last played at one screen.
 * @property {Side} [helped] Who had help then.
 * @property {(number | null)[]} steps By player, the help that they are due, if they ever had any.
 */

/** Of the people met once, online. Most are strangers, who would swell the summary without end. */
const MOST_MET_ONCE = 100;

/** Nobody knows who a guest is, so their score goes by a match, which can be begun afresh. @param {string} rival @param {string} match */
export const guestsKey = (rival, match) => `${rival}:${match}`;

/** Also the side of a player: the mapping is its own inverse. @param {GameRecord} game @param {Side} side */
export function playerOn({ seats: [first] }, side) {
  return first.is === "me" || (first.is === "guest" && first.number === 0) ? side : otherSide(side);
}

/** @param {GameRecord} game */
export const helpedIn = (game) => game.fair && playerOn(game, sideNamed(game.fair.side));

/** @param {import("./game.js").Help} help @param {GameRecord["result"]} result */
export function stepAfter({ side, step }, result) {
  const outcome = !result?.winner ? "draw" : result.winner === side ? "win" : "loss";
  return ladder.help.steps[step].after[outcome];
}

/** @param {string} key @returns {Rivalry} */
const unplayed = (key) => ({ key, games: 0, wins: [0, 0], last: 0, steps: [null, null] });

/** @param {Rivalry[]} rivalries Oldest first. @param {Game} game Finished, and later than those in them. */
export function addToRivalries(rivalries, game) {
  const rival = rivalIn(game);
  if (!rival) return;
  const hasGuest = game.seats.some(({ is }) => is === "guest");
  const key = hasGuest ? guestsKey(rival, game.match ?? "") : rival;
  const at = rivalries.findIndex((each) => each.key === key);
  const [rivalry] = at < 0 ? [unplayed(key)] : rivalries.splice(at, 1);
  rivalries.push(rivalry);
  rivalry.games++;
  rivalry.last = game.order ?? 0;
  if (game.result?.winner) rivalry.wins[playerOn(game, sideNamed(game.result.winner))]++;
  if (game.mode === "local") {
    const helped = helpedIn(game);
    Object.assign(rivalry, { began: playerOn(game, 0), helped });
    if (game.fair) rivalry.steps[helped ?? 0] = stepAfter(game.fair, game.result);
  } else rivalry.isOnline = true;
  const metOnce = rivalries.filter(({ games, began }) => games === 1 && began === undefined);
  if (metOnce.length > MOST_MET_ONCE) rivalries.splice(rivalries.indexOf(metOnce[0]), 1);
}

/** As one, since a person has a new id once they have an account. @param {Rivalry[]} rivalries @param {string[]} keys */
export const rivalryWith = (rivalries, keys) =>
  rivalries
    .filter(({ key }) => keys.includes(key))
    .reduce(
      (earlier, later) => ({
        ...(later.began === undefined ? earlier : later),
        last: later.last,
        games: earlier.games + later.games,
        wins: later.wins.map((wins, player) => wins + earlier.wins[player]),
        steps: later.steps.map((step, player) => step ?? earlier.steps[player]),
      }),
      unplayed(keys[0]),
    );
