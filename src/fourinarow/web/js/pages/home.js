import { connectHome, showHome } from "../views/home.js";
import { startPage } from "../views/masthead.js";
import { watchOnlineGames } from "../views/watch-online-games.js";

connectHome();
watchOnlineGames(startPage(showHome, { reloadOnUpdate: true }));
