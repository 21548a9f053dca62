/** What the screen says about an online game. */

import { introduced, spoken } from "../../account/names.js";
import { nameIn, personIn, sideOf } from "../../account/online-games.js";
import { faceOf, me } from "../../account/profiles.js";
import { CLASSIC, colourWord } from "../../engine/colours.js";
import { formatClock, formatNumber, sentences, t, tn } from "../../platform/messages.js";
import { drawStatus } from "../actions.js";

/** @import { Position } from "../../engine/position.js" */
/** @import { StateMessage } from "../../generated/api.js" */
/** @import { SeatCard } from "../../screen/scene.js" */
/** @import { RoomConnection } from "./room.js" */

const LOW_MS = 10_000;
/** A wait is told in steps, since a screen reader speaks each change. */
const STEP_SECONDS = 5;
/** From here the wait for a first move matters more than how the game begins. */
const HURRY_MS = 15_000;

/** @param {number} milliseconds */
const roughSeconds = (milliseconds) =>
  Math.max(1, Math.ceil(milliseconds / 1000 / STEP_SECONDS)) * STEP_SECONDS;

/** Whether a swap has yet to give anybody a colour. @param {StateMessage} state */
export const isUnsettled = ({ room: { awaited } }) =>
  awaited?.to === "place" || awaited?.to === "choose";

/** @param {StateMessage} state @param {number} seat */
export function nameOf({ room, seat: mine }, seat) {
  // Translators: A label by the player's disc. It is never part of a sentence.
  if (seat === mine) return t("You");
  // Translators: Guest and Host fill {name}, so write them as names, with no article.
  const forWatchers = seat ? t("Guest") : t("Host");
  // Translators: It fills {name} anywhere in a sentence. One word, like a name, may fit best.
  return nameIn(room, seat) || (mine === null ? forWatchers : t("Your friend"));
}

/** By a player's disc. @param {StateMessage} state @param {number} seat */
function labelOf(state, seat) {
  const person = personIn(state.room, seat);
  if (state.at_table) return nameOf(state, seat);
  if (seat !== state.seat) return introduced(nameOf(state, seat), person.guest);
  return person.alias ? spoken(person) : nameOf(state, seat); // as a stranger sees them
}

/** @param {RoomConnection} room @param {StateMessage} state */
export const canPutAway = ({ isConnected }, { room, seat, present }) =>
  isConnected &&
  seat !== null &&
  !present[1 - seat] &&
  room.kind === "friends" &&
  (!room.clock || room.waiting);

/** @param {StateMessage} state */
function calledOffText(state) {
  const { called_off_by: seat, kind } = state.room;
  if (kind !== "friends" || typeof seat !== "number") return t("This game was called off.");
  return seat === state.seat
    ? t("You put this game away.")
    : t("{name} put this game away.", { name: nameOf(state, seat) });
}

/** @param {StateMessage} state @param {number} winner */
const winsText = (state, winner) =>
  winner === state.seat ? t("You win!") : t("{name} wins.", { name: nameOf(state, winner) });

/** @param {StateMessage} state @param {NonNullable<StateMessage["room"]["result"]>} result */
function resultText(state, { winner, by }) {
  if (winner === null) return by === "aborted" ? calledOffText(state) : drawStatus();
  const loser = { name: nameOf(state, 1 - winner) };
  /** @type {Record<string, string[]>} */
  const reasons = {
    resignation: [t("{name} resigned.", loser), t("You resigned.")],
    time: [t("{name} ran out of time.", loser), t("You ran out of time.")],
    absence: [t("{name} was away too long.", loser), t("You were away too long.")],
    removal: [t("The organiser took a player out."), t("The organiser took you out.")],
  };
  return sentences(reasons[by]?.[Number(1 - winner === state.seat)], winsText(state, winner));
}

/** @param {RoomConnection} room @param {StateMessage} state @param {Position} position @param {string} [step] Of a swap. */
export function statusOf({ pending, resigning, isConnected }, state, position, step) {
  if (state.room.result) return resultText(state, state.room.result);
  if (resigning)
    return isConnected ? t("Resigning…") : t("Reconnecting, to send your resignation…");
  if (pending && !isConnected)
    return state.room.clock && !state.at_table
      ? t("Reconnecting, to send your move…")
      : t("Reconnecting… Your move is safe.");
  if (position.isOver) {
    const winner = position.winner === null ? null : sideOf(state.room, position.winner);
    return winner === null ? drawStatus() : winsText(state, winner);
  }
  const mover = (step ? state.room.awaited?.seat : undefined) ?? sideOf(state.room, position.turn);
  // Cut off, this device cannot know whether the other player has moved.
  if (!isConnected && !state.at_table)
    return mover === state.seat
      ? (step ?? t("Your turn (reconnecting…)"))
      : t("No connection, reconnecting…");
  if (step) return step;
  return mover === state.seat ? t("Your turn") : t("{name}’s turn", { name: nameOf(state, mover) });
}

/** @param {StateMessage} state */
function ratingText({ room: { ratings, rated, result }, seat }) {
  const mine = seat === null ? null : ratings[seat];
  if (!mine || (rated && !result)) return "";
  if (!mine.change) return t("This game does not change your rating.");
  const change = `${mine.change < 0 ? "−" : "+"}${formatNumber(Math.abs(mine.change))}`;
  // Translators: {change} is like "+12".
  return t("Your rating is now {rating} ({change}).", { rating: mine.rating, change });
}

/** @param {StateMessage["room"]} room */
const haveBothBegun = ({ choice, moves, opening_discs }) =>
  Boolean(choice) || moves.length >= opening_discs + 2;

/** @param {RoomConnection} room @param {StateMessage} state */
function afterwardsText({ isRematchWithdrawn }, state) {
  const { rematch, result, tournament, called_off_by } = state.room;
  if (state.at_table) return t("Well played! Make room for the next pair.");
  if (tournament && state.seat !== null) return t("Back to the tournament in a moment…");
  if (rematch === state.seat && rematch !== null) return t("You have asked for a rematch.");
  if (rematch !== null) return t("{name} wants a rematch.", { name: nameOf(state, rematch) });
  if (isRematchWithdrawn && state.seat !== null && !state.present[1 - state.seat])
    return t("{name} has left, so there is no rematch.", { name: nameOf(state, 1 - state.seat) });
  if (result?.by !== "aborted") return ratingText(state);
  if (typeof called_off_by === "number") return t("Nobody won, and nobody lost.");
  return haveBothBegun(state.room)
    ? t("It does not count for anybody.")
    : t("Somebody made no first move, so it does not count.");
}

/** @param {StateMessage} state @param {number} seat The player's own. */
const waitingText = (state, seat) =>
  state.present[1 - seat]
    ? ""
    : t("{name} is not here. The clock waits.", {
        name: nameOf(state, 1 - seat),
      });

/** How the game began, until both have a disc of their own in it. @param {StateMessage} state */
function startText(state) {
  const { opening, choice, starter, moves, opening_discs } = state.room;
  if (moves.length >= opening_discs + 2) return "";
  if (opening === "dealt") return t("These discs make a fair start.");
  if (!choice) return "";
  const chooser = choice === "first" ? starter : 1 - starter;
  const [colour, other] = [chooser, 1 - chooser].map((seat) =>
    colourWord(CLASSIC[sideOf(state.room, seat)]),
  );
  const values = { name: nameOf(state, chooser), colour, other };
  if (state.seat === null) return t("{name} picked {colour}.", values);
  return state.seat === chooser
    ? t("You picked {colour}.", values)
    : t("{name} picked {colour}, so you are {other}.", values);
}

/** @param {StateMessage} state @param {string} name The opponent's. @param {number} left */
function firstMoveText({ room: { awaited }, seat }, name, left) {
  const values = { name, count: roughSeconds(left) };
  if (awaited?.seat !== seat)
    return tn(
      "{name} has {count} second to begin.",
      "{name} has {count} seconds to begin.",
      values,
    );
  return awaited.to === "choose"
    ? tn(
        "Pick a colour within {count} second, or the game ends.",
        "Pick a colour within {count} seconds, or the game ends.",
        values,
      )
    : tn(
        "Make your first move within {count} second, or the game ends.",
        "Make your first move within {count} seconds, or the game ends.",
        values,
      );
}

/** @param {RoomConnection} room @param {StateMessage} state */
function tableText({ isConnected }, { room }) {
  if (isConnected) return "";
  return sentences(t("No connection, reconnecting…"), room.clock && t("The clocks have stopped."));
}

/** What is about to happen, if anything. @param {RoomConnection} room @param {StateMessage} state @param {string} [step] Of a swap. */
export function textOf(room, state, step) {
  if (state.room.result) return afterwardsText(room, state);
  const start = step ?? startText(state);
  if (state.at_table) return tableText(room, state) || start;
  if (state.seat === null) return start;
  if (!room.isConnected) {
    const canLose = state.room.kind !== "friends" && t("If you are away too long, you can lose.");
    return sentences(
      step && state.room.awaited?.seat === state.seat && t("No connection, reconnecting…"),
      state.room.clock &&
        !state.room.waiting &&
        t("Your clock does not stop when you have no connection."),
      canLose,
    );
  }
  if (state.room.waiting) return waitingText(state, state.seat) || start;
  const [claim, abort] = [room.remaining(state.claim_in), room.remaining(state.room.abort_in)];
  const name = nameOf(state, 1 - state.seat);
  if (abort !== null) return (abort > HURRY_MS && start) || firstMoveText(state, name, abort);
  if (claim === null) return start || ratingText(state);
  if (claim === 0) return t("{name} has left. You can claim the win, or wait.", { name });
  const values = { name, count: roughSeconds(claim) };
  return tn(
    "{name} has left. You can claim the win in {count} second.",
    "{name} has left. You can claim the win in {count} seconds.",
    values,
  );
}

/** @param {RoomConnection} room @param {StateMessage} state @param {number} seat */
function detailOf({ isConnected }, state, seat) {
  const { aliases, wins: tally, clock } = state.room;
  const isKnown = isConnected && seat !== state.seat;
  if (clock || state.room.tournament) {
    // Translators: Beside the name of a player who is not connected.
    if (isKnown && !state.present[seat]) return t("away");
    return seat === state.seat && aliases[seat] ? t("you") : "";
  }
  const wins = tn("{count} win", "{count} wins", { count: tally[seat] });
  if (!isKnown) return wins;
  // Translators: {wins} is like "2 wins". It is the player who is connected, or away.
  return state.present[seat] ? t("{wins} · connected", { wins }) : t("{wins} · away", { wins });
}

/** @param {RoomConnection} room @param {StateMessage} state @param {number} seat @returns {SeatCard} */
export function seatOf(room, state, seat) {
  const { clock } = state.room;
  const shown = {
    name: labelOf(state, seat),
    face: seat === state.seat ? faceOf(me()) : undefined,
    side: isUnsettled(state) ? undefined : sideOf(state.room, seat),
    isAwaited: state.room.awaited?.seat === seat,
    isBot: state.room.bots?.[seat], // A room that an earlier release stored has none.
    detail: detailOf(room, state, seat),
  };
  if (!clock) return shown;
  const left = room.timeLeft(seat);
  return { ...shown, clock: { text: formatClock(left), isLow: left < LOW_MS } };
}
