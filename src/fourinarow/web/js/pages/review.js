import { places } from "../account/places.js";
import { ratedGames } from "../account/rated-games.js";
import { connectCopyMoves } from "../modes/copy-reviewed.js";
import { ReviewMode } from "../modes/review/mode.js";
import { gameReviewed } from "../modes/review/who.js";
import { reviewedGames } from "../records/progress.js";
import { summary } from "../records/summary.js";
import { startMode } from "../screen/start.js";

connectCopyMoves();
startMode(
  (screen) => new ReviewMode(screen),
  [gameReviewed, reviewedGames, places, ratedGames, summary],
);
