/** What a player sees between games. */

import { find, setText } from "../../platform/dom.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { isSharedHere } from "../../records/tournaments.js";
import { isBye, isRoundInPlay } from "./pairings.js";
import { called, showOnly } from "./parts.js";
import { isPlaced } from "./standings.js";

/** @import { EntrantStanding, TournamentView } from "../../generated/api.js" */

/** @param {TournamentView} view */
const isOnOwnDevice = ({ played_on }) => played_on === "devices";

/** Why a player is not being paired, and how to come back. @param {EntrantStanding} you @param {TournamentView} view */
export function aboutBreak({ paused_by }, { format }) {
  const isSwiss = format === "swiss";
  const reasons = {
    player: t("You keep your points while you rest."),
    organiser: isSwiss
      ? t("The organiser has marked you as away.")
      : t("The organiser has given you a break."),
    absence: isSwiss
      ? t("You were not there for your game.")
      : t("You did not make your first move in time."),
  };
  return sentences(reasons[paused_by ?? "player"], t("Tap “Keep playing” when you are ready."));
}

/** How a player stands in a Swiss. @param {TournamentView} view @param {EntrantStanding} you @param {string} stay */
function roundNews(view, you, stay) {
  const pairing = view.pairings.find(({ players }) => players.includes(you.id));
  if (pairing && pairing.state !== "done") {
    const name = called(pairing.nicknames[1 - pairing.players.indexOf(you.id)] ?? "");
    const { table: number } = pairing;
    const wait = view.played_on === "tables" ? t("Wait for a table to be free.") : "";
    return [t("You play {name}", { name }), number ? t("Go to table {number}.", { number }) : wait];
  }
  if (you.paused) return [t("You are sitting out"), aboutBreak(you, view)];
  if (view.state === "waiting") return [t("You are in! Waiting for the start"), stay];
  if (pairing && isBye(pairing) && isRoundInPlay(view)) {
    const why = t("There was nobody left to play you, so you get the points for a win.");
    return [t("You have a rest this round"), sentences(why, view.round !== view.rounds && stay)];
  }
  return view.round === view.rounds
    ? [t("The last games are finishing."), ""]
    : [t("Waiting for the next round"), stay];
}

/** What is happening, and what to do. @param {TournamentView} view @param {EntrantStanding} you */
function news(view, you) {
  const { state, format, ends_in } = view;
  const stay = isOnOwnDevice(view) ? t("Keep this page open. Your game will start by itself.") : "";
  if (state === "finished") {
    const hasWon = you.rank === 1 && you.points > 0 && !you.no_show;
    return [hasWon ? t("You came first!") : t("The tournament is over"), t("Thanks for playing.")];
  }
  if (format === "swiss") return roundNews(view, you, stay);
  if (you.out && you.no_show)
    return [t("You are out"), t("You did not make your first move in time.")];
  if (you.out) return [t("You are out"), t("Well played. Stay and watch the final.")];
  if (ends_in === 0) return [t("Time is up"), t("The last games are finishing.")];
  if (you.paused) return [t("You are taking a break"), aboutBreak(you, view)];
  if (state === "waiting") return [t("You are in! Waiting for the start"), stay];
  return [
    format === "arena" ? t("Waiting for an opponent") : t("Waiting for your next game"),
    stay,
  ];
}

/** @param {TournamentView} view */
export function showPlayer(view) {
  const { you, state, format, placed } = view;
  if (!you) return;
  const [happening, advice] = news(view, you);
  const hasPoints = format !== "knockout";
  setText(find("#nickname"), you.nickname);
  setText(find("#happening"), happening);
  const shared =
    state !== "finished" &&
    isOnOwnDevice(view) &&
    isSharedHere(view.code) &&
    t("Somebody else has joined on this device. Each player needs a device of their own.");
  setText(find("#advice"), sentences(advice, shared));
  setText(find("#not-me"), t("Not {name}?", { name: you.nickname }));
  find("#not-me").onclick = () => find("#who").click();
  const rank = t("You are number {rank} of {players}.", { rank: you.rank, players: placed });
  const count = you.points;
  const points = tn("You have {count} point.", "You have {count} points.", { count });
  const isTold = isPlaced(you, view) && (you.points > 0 || state === "finished");
  setText(find("#place"), sentences(isTold && rank, hasPoints && points));
  setText(find("#pause"), you.paused ? t("Keep playing") : t("Pause"));
  find("#pause").classList.toggle("primary", you.paused);
  showOnly({
    "#place": state !== "waiting",
    "#pause":
      hasPoints &&
      (you.paused || isOnOwnDevice(view)) &&
      state !== "finished" &&
      view.ends_in !== 0,
  });
}
