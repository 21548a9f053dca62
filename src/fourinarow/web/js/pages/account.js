import { config } from "../platform/config.js";
import { withKernel } from "../screen/with-kernel.js";
import { connectBackup } from "../views/account/backup.js";
import { showClaims } from "../views/account/claims.js";
import { connectForms, showForms } from "../views/account/forms.js";
import { showHistory } from "../views/account/history.js";
import { showOutcome } from "../views/account/outcome.js";
import { showRating } from "../views/account/rating.js";
import { startPage } from "../views/masthead.js";
import { watchOnlineGames } from "../views/watch-online-games.js";

withKernel(() => {
  if (config.hasServer) connectForms();
  const showPage = startPage(() => {
    if (config.hasServer) {
      showForms();
      showClaims(() => showPage());
      showRating();
    }
    showHistory();
  });
  connectBackup(showPage);
  showOutcome();
  watchOnlineGames(showPage);
});
