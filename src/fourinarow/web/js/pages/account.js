import { connectForms, showForms } from "../views/account-forms.js";
import { showHistory } from "../views/history.js";
import { config } from "../platform/config.js";
import { count, find, setText } from "../platform/dom.js";
import { showOutbox } from "../profile/outbox-note.js";
import { startPage } from "../views/masthead.js";
import { currentPoints } from "../profile/results.js";
import { identity } from "../profile/settings.js";

/** @type {string | undefined} */
let shownName;

if (config.hasServer) connectForms();
startPage(() => {
  const name = identity.get()?.name;
  setText(find("h1 bdi"), name ?? "Your games");
  setText(find("#points"), count(currentPoints(), "point") + (name ? "" : " on this device"));
  if (config.hasServer) showForms();
  showOutbox();
  showHistory(name === shownName ? undefined : 1);
  shownName = name;
});
