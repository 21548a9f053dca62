import { ReviewMode } from "../modes/review/mode.js";
import { startMode } from "../screen/start.js";

startMode((screen) => new ReviewMode(screen));
