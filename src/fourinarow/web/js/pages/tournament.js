import { parameter } from "../platform/address.js";
import { startPage } from "../views/masthead.js";
import { openTournament } from "../views/tournament/page.js";
import { connectStart, showStart } from "../views/tournament/start.js";

const code = parameter("code")?.trim();
startPage(() => {});
connectStart(openTournament);
if (code) openTournament(code);
else showStart();
