import { parameter } from "../platform/address.js";
import { seats } from "../records/seats.js";
import { memberships, othersPlaces } from "../records/tournaments.js";
import { startPage } from "../views/masthead.js";
import { openTournament } from "../views/tournament/page.js";
import { connectStart, showStart } from "../views/tournament/start.js";

function connect() {
  const code = parameter("code")?.trim();
  connectStart(openTournament);
  if (code) openTournament(code);
  else showStart();
}

startPage(() => {}, { needs: [memberships, othersPlaces, seats], connect });
