import { AnalysisMode } from "../modes/analysis.js";
import { startMode } from "../screen/start.js";

startMode((screen) => new AnalysisMode(screen));
