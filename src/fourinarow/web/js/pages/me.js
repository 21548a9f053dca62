import { ratedGames } from "../account/rated-games.js";
import { config } from "../platform/config.js";
import { find } from "../platform/dom.js";
import { watchDay } from "../records/daily.js";
import { latestGames } from "../records/mistakes.js";
import {
  dailyPuzzles,
  finishedLessons,
  puzzleTries,
  reviewedGames,
  solvedPuzzles,
} from "../records/progress.js";
import { seats } from "../records/seats.js";
import { summary } from "../records/summary.js";
import { startPage } from "../views/masthead.js";
import { connectAccuracy, showAccuracy } from "../views/me/accuracy.js";
import { connectDownload } from "../views/me/download.js";
import { connectGames, GAMES_NEEDS, showGames } from "../views/me/games.js";
import { NEEDS as LOOKS_NEEDS, showLooks } from "../views/me/looks.js";
import { showNextStep } from "../views/me/next-step.js";
import { showRating } from "../views/me/rating.js";
import { NEEDS as RIVALRIES_NEEDS, showRivalries } from "../views/me/rivalries.js";
import { showStrength } from "../views/me/strength.js";
import { showTotals } from "../views/me/totals.js";
import { watchOnlineGames } from "../views/watch-online-games.js";

const needs = [
  ...[summary, latestGames, reviewedGames, ratedGames, seats],
  ...[dailyPuzzles, puzzleTries, solvedPuzzles, finishedLessons],
  ...GAMES_NEEDS,
  ...LOOKS_NEEDS,
  ...RIVALRIES_NEEDS,
];

function render() {
  showTotals();
  showNextStep();
  showStrength();
  showAccuracy();
  if (config.hasServer) showRating();
  showRivalries();
  showLooks();
  showGames();
  const isFirst = find("#progress").hidden;
  find("#progress").hidden = false;
  // The browser looked for it while it was hidden.
  if (isFirst && location.hash === "#looks") find("#looks").scrollIntoView();
}

/** @param {() => void} show */
function connect(show) {
  connectAccuracy();
  connectGames();
  connectDownload();
  watchDay(() => {
    showTotals();
    showNextStep();
  });
  watchOnlineGames(show);
}

startPage(render, { needs, connect });
