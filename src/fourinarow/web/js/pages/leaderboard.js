import { connectLeaderboard, showLeaderboard } from "../views/leaderboard.js";
import { startPage } from "../views/masthead.js";

startPage(() => showLeaderboard(), { connect: connectLeaderboard });
