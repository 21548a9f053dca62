import { offered } from "../account/offer.js";
import { config } from "../platform/config.js";
import { seats } from "../records/seats.js";
import { connectBackup } from "../views/account/backup.js";
import { connectForms, showForms } from "../views/account/forms.js";
import { HISTORY_NEEDS, showHistory } from "../views/account/history.js";
import { askAboutOffer, showOffer } from "../views/account/offer.js";
import { showOutcome } from "../views/account/outcome.js";
import { showRating } from "../views/account/rating.js";
import { connectRemoval } from "../views/account/removal.js";
import { startPage } from "../views/masthead.js";
import { watchOnlineGames } from "../views/watch-online-games.js";

function render() {
  if (config.hasServer) {
    showForms();
    showOffer();
    showRating();
  }
  showHistory();
}

/** @param {() => void} show */
function connect(show) {
  connectBackup();
  connectRemoval();
  if (!config.hasServer) return;
  connectForms();
  if (showOutcome()) askAboutOffer();
  watchOnlineGames(show);
}

startPage(render, { needs: [...HISTORY_NEEDS, offered, seats], connect });
