import { OnlineMode } from "../modes/online/mode.js";
import { startMode } from "../screen/start.js";

startMode((screen) => new OnlineMode(screen));
