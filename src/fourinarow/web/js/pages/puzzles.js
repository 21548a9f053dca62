import { ratedGames } from "../account/rated-games.js";
import { loadCoach } from "../modes/coach.js";
import { PuzzleMode } from "../modes/puzzle/mode.js";
import { latestGames } from "../records/mistakes.js";
import { dailyPuzzles, puzzleTries, solvedPuzzles } from "../records/progress.js";
import { summary } from "../records/summary.js";
import { PRACTICE_NEEDS } from "../screen/practice.js";
import { startMode } from "../screen/start.js";

startMode(
  (screen) => new PuzzleMode(screen),
  [
    dailyPuzzles,
    puzzleTries,
    solvedPuzzles,
    latestGames,
    ratedGames,
    summary,
    { load: loadCoach },
    ...PRACTICE_NEEDS,
  ],
);
