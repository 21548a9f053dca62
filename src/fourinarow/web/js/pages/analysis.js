import { ratedGames } from "../account/rated-games.js";
import { AnalysisMode } from "../modes/analysis/mode.js";
import { startMode } from "../screen/start.js";

startMode((screen) => new AnalysisMode(screen), [ratedGames]);
