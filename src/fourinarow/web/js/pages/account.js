import { offered } from "../account/offer.js";
import { me } from "../account/profiles.js";
import { isSignedIn } from "../account/session.js";
import { config } from "../platform/config.js";
import { find } from "../platform/dom.js";
import { seats } from "../records/seats.js";
import { connectBackup } from "../views/account/backup.js";
import { connectDownload } from "../views/account/download.js";
import { connectForms, showForms } from "../views/account/forms.js";
import { connectHiding } from "../views/account/hiding.js";
import { HISTORY_NEEDS, showHistory } from "../views/account/history.js";
import { askAboutOffer, showOffer } from "../views/account/offer.js";
import { offerName } from "../views/account/offered-name.js";
import { showOutcome } from "../views/account/outcome.js";
import { showRating } from "../views/account/rating.js";
import { connectRemoval } from "../views/account/removal.js";
import { startPage } from "../views/masthead.js";
import { watchOnlineGames } from "../views/watch-online-games.js";

function render() {
  if (config.hasServer) {
    showForms();
    find("#hiding").hidden = !isSignedIn(me());
    showOffer();
    showRating();
  }
  showHistory();
}

/** @param {() => void} show */
function connect(show) {
  connectBackup();
  connectDownload();
  connectRemoval();
  if (!config.hasServer) return;
  connectForms();
  if (isSignedIn(me())) connectHiding();
  else offerName();
  if (showOutcome()) askAboutOffer();
  watchOnlineGames(show);
}

startPage(render, { needs: [...HISTORY_NEEDS, offered, seats], connect });
