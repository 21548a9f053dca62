import { connectHome, HOME_NEEDS, showHome } from "../views/home.js";
import { startPage } from "../views/masthead.js";
import { watchOnlineGames } from "../views/watch-online-games.js";

/** @param {() => void} show */
function connect(show) {
  connectHome();
  watchOnlineGames(show);
}

startPage(showHome, { needs: HOME_NEEDS, connect, reloadOnUpdate: true });
