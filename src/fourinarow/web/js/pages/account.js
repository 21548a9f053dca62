import { config } from "../platform/config.js";
import { connectForms, showForms } from "../views/account-forms.js";
import { showHistory } from "../views/history.js";
import { startPage } from "../views/masthead.js";

if (config.hasServer) connectForms();
startPage(() => {
  if (config.hasServer) showForms();
  showHistory();
});
