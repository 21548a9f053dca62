import { ratedGames } from "../account/rated-games.js";
import { loadCoach } from "../modes/coach.js";
import { PuzzleMode } from "../modes/puzzle/mode.js";
import { gamesForMistakes } from "../records/mistakes.js";
import { dailyPuzzles, puzzleTries, solvedPuzzles } from "../records/progress.js";
import { summary } from "../records/summary.js";
import { startMode } from "../screen/start.js";

startMode(
  (screen) => new PuzzleMode(screen),
  [
    dailyPuzzles,
    puzzleTries,
    solvedPuzzles,
    gamesForMistakes,
    ratedGames,
    summary,
    { load: loadCoach },
  ],
);
