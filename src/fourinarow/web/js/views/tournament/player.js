/** What a player sees between games. */

import { find, setText } from "../../platform/dom.js";
import { sentences, t, tn } from "../../platform/messages.js";
import { isSharedHere } from "../../records/tournaments.js";
import { showOnly } from "./parts.js";

/** @import { EntrantStanding, TournamentView } from "../../generated/api.js" */

/** Why a player is not being paired, and how to come back. @param {EntrantStanding} you */
export function aboutBreak({ paused_by }) {
  const reasons = {
    player: t("You keep your points while you rest."),
    organiser: t("The organiser has given you a break."),
    absence: t("You did not make your first move in time."),
  };
  return sentences(reasons[paused_by ?? "player"], t("Tap “Keep playing” when you are ready."));
}

/** What is happening, and what to do. @param {TournamentView} view @param {EntrantStanding} you */
function news({ state, format, ends_in }, you) {
  const stay = t("Keep this page open. Your game will start by itself.");
  if (state === "finished") {
    const hasWon = you.rank === 1 && you.points > 0 && !you.no_show;
    return [hasWon ? t("You came first!") : t("The tournament is over"), t("Thanks for playing.")];
  }
  if (you.out && you.no_show)
    return [t("You are out"), t("You did not make your first move in time.")];
  if (you.out) return [t("You are out"), t("Well played. Stay and watch the final.")];
  if (ends_in === 0) return [t("Time is up"), t("The last games are finishing.")];
  if (you.paused) return [t("You are taking a break"), aboutBreak(you)];
  if (state === "waiting") return [t("You are in! Waiting for the start"), stay];
  return [
    format === "arena" ? t("Waiting for an opponent") : t("Waiting for your next game"),
    stay,
  ];
}

/** @param {TournamentView} view */
export function showPlayer(view) {
  const { you, state, format, players } = view;
  if (!you) return;
  const [happening, advice] = news(view, you);
  const isArena = format === "arena";
  setText(find("#nickname"), you.nickname);
  setText(find("#happening"), happening);
  const shared =
    state !== "finished" &&
    isSharedHere(view.code) &&
    t("Somebody else has joined on this device. Each player needs a device of their own.");
  setText(find("#advice"), sentences(advice, shared));
  setText(find("#not-me"), t("Not {name}?", { name: you.nickname }));
  find("#not-me").onclick = () => find("#who").click();
  const rank = t("You are number {rank} of {players}.", { rank: you.rank, players });
  const count = you.points;
  const points = tn("You have {count} point.", "You have {count} points.", { count });
  setText(
    find("#place"),
    sentences((you.points > 0 || state === "finished") && rank, isArena && points),
  );
  setText(find("#pause"), you.paused ? t("Keep playing") : t("Pause"));
  find("#pause").classList.toggle("primary", you.paused);
  showOnly({
    "#place": state !== "waiting",
    "#pause": isArena && state !== "finished" && view.ends_in !== 0,
  });
}
