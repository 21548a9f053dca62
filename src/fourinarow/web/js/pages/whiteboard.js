import { ratedGames } from "../account/rated-games.js";
import { WhiteboardMode } from "../modes/whiteboard/mode.js";
import { startMode } from "../screen/start.js";

startMode((screen) => new WhiteboardMode(screen), [ratedGames]);
