import { PuzzleMode } from "../modes/puzzle/mode.js";
import { startMode } from "../screen/start.js";

startMode((screen) => new PuzzleMode(screen));
