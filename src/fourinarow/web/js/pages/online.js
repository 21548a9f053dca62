import { OnlineMode } from "../modes/online/mode.js";
import { openGames } from "../records/games.js";
import { seats } from "../records/seats.js";
import { summary } from "../records/summary.js";
import { memberships } from "../records/tournaments.js";
import { startMode } from "../screen/start.js";

startMode((screen) => new OnlineMode(screen), [seats, memberships, summary, openGames]);
