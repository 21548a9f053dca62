import { parameter } from "../platform/address.js";
import { ownTable } from "../records/table.js";
import { othersPlaces } from "../records/tournaments.js";
import { placesWithLinked } from "../screen/private-link.js";
import { startPage } from "../views/masthead.js";
import { openTournament } from "../views/tournament/page.js";
import { connectStart, showMine, showStart } from "../views/tournament/start.js";
import { watchOnlineGames } from "../views/watch-online-games.js";

function connect() {
  const code = parameter("code")?.trim();
  connectStart(openTournament);
  if (code) return openTournament(code);
  showStart();
  watchOnlineGames(showMine);
}

startPage(showMine, { needs: [placesWithLinked("tournament"), othersPlaces, ownTable], connect });
