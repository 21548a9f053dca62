import { knownNames } from "../account/names.js";
import { offered } from "../account/offer.js";
import { isPupil, me } from "../account/profiles.js";
import { isSignedIn } from "../account/session.js";
import { config } from "../platform/config.js";
import { find } from "../platform/dom.js";
import { seats } from "../records/seats.js";
import { summary } from "../records/summary.js";
import { connectBackup } from "../views/account/backup.js";
import { connectForms, showForms } from "../views/account/forms.js";
import { connectHiding } from "../views/account/hiding.js";
import { askAboutOffer, showOffer } from "../views/account/offer.js";
import { offerName } from "../views/account/offered-name.js";
import { showOutcome } from "../views/account/outcome.js";
import { showPlayer } from "../views/account/player.js";
import { afterCode } from "../views/account/recovery-code.js";
import { connectRemoval } from "../views/account/removal.js";
import { wayBackToTeaching } from "../views/account/teaching.js";
import { startPage } from "../views/masthead.js";
import { watchOnlineGames } from "../views/watch-online-games.js";

function render() {
  if (config.hasServer) {
    if (!isPupil()) showForms();
    find("#signed-in").hidden = !isSignedIn(me()) || isPupil();
    showOffer();
  }
  showPlayer();
}

/** @param {() => void} show */
function connect(show) {
  connectBackup();
  connectRemoval();
  if (!config.hasServer) return;
  watchOnlineGames(show);
  if (isPupil()) return;
  connectForms();
  if (isSignedIn(me())) connectHiding();
  else offerName();
  const goOn = wayBackToTeaching() ?? askAboutOffer;
  if (showOutcome()) afterCode(goOn);
}

startPage(render, { needs: [summary, knownNames, offered, seats], connect });
