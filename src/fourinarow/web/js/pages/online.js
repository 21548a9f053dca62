import { knownNames } from "../account/names.js";
import { OnlineMode } from "../modes/online/mode.js";
import { summary } from "../records/summary.js";
import { ownTable } from "../records/table.js";
import { placesWithLinked } from "../screen/private-link.js";
import { startMode } from "../screen/start.js";

startMode(
  (screen) => new OnlineMode(screen),
  [placesWithLinked("seat"), knownNames, summary, ownTable],
);
