/** What everybody sees: the heading, the time left, the code, and how the tournament stands. */

import { spacedCode } from "../../platform/codes.js";
import { setTitle, siteUrl } from "../../platform/config.js";
import { fillIfChanged, find, make, setText } from "../../platform/dom.js";
import { formatNumber, sentences, t, tn } from "../../platform/messages.js";
import { showCaveat } from "../../platform/refusals.js";
import { Stopwatch } from "../../platform/stopwatch.js";
import { boardText, openingText } from "../../screen/board-choice.js";
import { showBoards } from "./boards.js";
import { showList } from "./list.js";
import { roundText, showOnly } from "./parts.js";
import { showPodium } from "./podium.js";

/** @import { TournamentView } from "../../generated/api.js" */

const timer = find("#time-left");
let [endsIn, sinceHeard] = [0, new Stopwatch()];

/** @param {boolean} isWall */
export const wantedForDisplay = (isWall) =>
  isWall ? { top: 200, boards: 4 } : { top: 10, boards: 2 };

function tick() {
  const left = Math.ceil(sinceHeard.leftOf(endsIn) / 1000);
  const parts = [Math.floor(left / 60), ":", Math.floor((left % 60) / 10), left % 10];
  const text = parts.map((part) => (typeof part === "number" ? formatNumber(part) : part));
  setText(find("b", HTMLElement, timer), text.join(""));
  timer.classList.toggle("bad", left < 60);
}
setInterval(tick, 250);

/** @param {TournamentView} view */
function facts({ state, format, minutes, ends_in, all_have_met }) {
  if (all_have_met) return t("There are no new pairs left, so the tournament is over.");
  if (state === "finished") return t("The tournament is over.");
  if (ends_in === 0) return t("Time is up. The last games are finishing.");
  if (format === "knockout") return t("Win to go on to the next round. A draw is played again.");
  const count = minutes ?? 0;
  return sentences(
    count > 0 &&
      state === "waiting" &&
      tn("It lasts {count} minute.", "It lasts {count} minutes.", { count }),
    t("A win is 2 points, and a draw is 1."),
  );
}

/** @param {TournamentView} view */
function showInvitation({ code, link, caveat_code, state }) {
  const { host, pathname } = new URL(link);
  const [qr, source] = [
    find("#qr", HTMLImageElement),
    siteUrl(`api/v1/tournaments/${code}/qr.svg`),
  ];
  const hasFailed = qr.complete && !qr.naturalWidth;
  if (qr.src !== source || hasFailed) qr.src = source;
  const address = find("#address");
  fillIfChanged(address, link, () => [
    new Text(host),
    make("wbr"),
    new Text(pathname.replace(/\/$/, "")),
  ]);
  setText(find("#code"), spacedCode(code));
  showCaveat(state === "waiting" ? caveat_code : null);
}

/** @param {TournamentView} view @param {boolean} isWall */
export function showDisplay(view, isWall) {
  const { name, state, ends_in } = view;
  const hasStrangers = isWall && state !== "finished" && !view.has_class;
  // The pairs of a round need the whole screen.
  const isInRounds = view.format === "swiss" && state === "running";
  const isInviting = hasStrangers && !isInRounds;
  Object.assign(find("#display").dataset, { state, format: view.format, playedOn: view.played_on });
  find("#display").classList.toggle("alone", !isInviting && state !== "finished");
  setTitle(name);
  find("#heading").hidden = false;
  find("#title").translate = false;
  setText(find("#title"), name);
  const isClosed = isInviting && !view.joining && (state === "waiting" || Boolean(ends_in));
  // The big screen needs its room for the games, which show their own board.
  const isToJoin = state === "waiting" || (!isWall && !view.you && view.joining);
  const terms = isToJoin && sentences(boardText(view.size), openingText(view.opening));
  const code =
    hasStrangers && isInRounds && t("The code is {code}.", { code: spacedCode(view.code) });
  const closed = isClosed && t("Joining is closed.");
  setText(find("#facts"), sentences(facts(view), terms, closed, code));
  setText(find("#round"), roundText(view));
  [endsIn, sinceHeard] = [ends_in ?? 0, new Stopwatch()];
  tick();
  showOnly({
    "#facts": true,
    "#round": view.rounds && state !== "finished",
    "#time-left": ends_in !== null,
    "#invitation": isInviting,
    "#podium": state === "finished",
    "#boards": state === "running" && !isInRounds,
  });
  if (isInviting) showInvitation(view);
  if (state === "finished") showPodium(view);
  if (state === "running" && !isInRounds) showBoards(view.boards ?? [], view.size);
  showList(view, isWall);
}
