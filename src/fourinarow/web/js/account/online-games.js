/** A room's games as records, and what this device remembers of the room. Seat 0 is the host's. */

import { SIDE_NAMES } from "../engine/position.js";
import { t } from "../platform/messages.js";
import { ABORTED, STEP_AT_AN_END, variantOf } from "../records/game.js";
import { saveGame, unfinishedGames } from "../records/games.js";
import { dropOldSeats, seats, storeSeat } from "../records/seats.js";
import { sendWaiting } from "./contact.js";
import { noteName, personWith, spoken } from "./names.js";
import { noteIfRated } from "./rated-games.js";

/** @import { Side } from "../engine/position.js" */
/** @import { Room } from "../generated/api.js" */
/** @import { Game } from "../records/game.js" */
/** @typedef {Pick<Room, "starter" | "moves" | "opening_discs" | "choice" | "result"> & {number: number, finished_at?: string}} RoomGame */

/** Also the seat of a side: the mapping is its own inverse. @param {{starter: number}} game @param {number} seat @returns {Side} */
export const sideOf = ({ starter }, seat) => (starter === seat ? 0 : 1);

/** @param {Room} room @param {number} seat */
export const personIn = ({ names, aliases, guests }, seat) => ({
  name: names[seat],
  alias: aliases[seat],
  guest: guests?.[seat], // A room that an earlier release stored has none.
});

/** Empty for a player who gave no name. @param {Room} room @param {number} seat */
export const nameIn = (room, seat) =>
  room.accepted && !room.people[seat] ? t("A player") : spoken(personIn(room, seat));

/** A remembered room, with the opponent's latest name. @param {{room: Room, seat: number}} last @returns {Room} */
export const withNames = ({ room, seat }) => ({
  ...room,
  names: room.people.map((id, each) => (id && each !== seat ? spoken(personWith(id)) : null)),
});

/** @param {Room} room @param {number | null} seat Null for a watcher. @param {RoomGame} [game] @returns {Game} */
export function recordOf(room, seat, game = { ...room, number: room.game }) {
  const { moves, opening_discs, choice, result, finished_at } = game;
  return {
    id: `online:${room.code}:${game.number}`,
    // From the game alone, so that every device agrees. A choice of side can change the seats.
    at: moves.length + (choice ? 1 : 0) + (result ? STEP_AT_AN_END : 0),
    mode: "online",
    room: room.code,
    moves,
    ...variantOf(room),
    ...(room.opening !== "free" && { start: moves.slice(0, opening_discs) }),
    seats: [sideOf(game, 0), sideOf(game, 1)].map((each) => {
      const id = room.people[each];
      return each === seat ? { is: "me" } : { is: "person", ...(id && { id }) };
    }),
    result: result && {
      winner: result.winner === null ? null : SIDE_NAMES[sideOf(game, result.winner)],
      by: result.by,
    },
    played_at: finished_at ? Date.parse(finished_at) : Date.now(),
  };
}

/** @param {Game} game */
const storeIfLater = (game) =>
  saveGame({ ...game, at: game.at - 1 }, { at: game.at, played_at: game.played_at });

/** @param {Room} room @param {RoomGame} game */
const tookPlace = ({ opening }, { moves, opening_discs, result }) =>
  moves.length > (opening === "dealt" ? opening_discs : 0) ||
  (result !== null && result.by !== ABORTED.by);

/**
 * For the history, Home's "Continue", and a reload with no network. Every write begins at once, since
 * the page may be left at any moment. Only a game's end calls the server. The kernel must be loaded.
 * @param {Room} room @param {number} seat @param {RoomGame[]} [finished]
 */
export async function rememberRoom(room, seat, finished = []) {
  const [opponent, before] = [room.people[1 - seat], seats.read(room.code)?.last?.room];
  if (opponent) noteName(opponent, personIn(room, 1 - seat));
  if (before?.version === room.version) return;
  const firstUnseen = before ? before.game + (before.result ? 1 : 0) : 1;
  const current = finished.at(-1)?.number === room.game ? [] : [{ ...room, number: room.game }];
  const games = [...finished, ...current]
    .filter((game) => game.number >= firstUnseen && tookPlace(room, game))
    .map((game) => recordOf(room, seat, game));
  const nameless = { ...room, names: [null, null], aliases: [null, null] };
  const isCalledOff = room.result?.by === ABORTED.by && !room.tournament;
  const isNews = room.game >= firstUnseen && room.called_off_by !== seat;
  const untold = isCalledOff && (isNews || Boolean(seats.read(room.code)?.untold));
  await Promise.all([
    ...games.map(storeIfLater),
    storeSeat(room.code, { last: { room: nameless, seat }, untold }),
    noteIfRated(room),
    dropOldSeats(),
  ]);
  if (games.some(({ result }) => result)) sendWaiting();
}

/** Once it has expired. `openGames` must be loaded. @param {string} code */
export async function forgetRoom(code) {
  const unfinished = unfinishedGames().filter(({ room }) => room === code);
  // Just below the game's real end, in case another device saw one.
  for (const game of unfinished)
    await storeIfLater({ ...game, result: ABORTED, at: game.moves.length + STEP_AT_AN_END - 1 });
  if (seats.read(code)) await seats.remove(code);
}
