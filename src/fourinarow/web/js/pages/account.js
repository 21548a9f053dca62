import { connectForms, showForms } from "../account/forms.js";
import { showHistory } from "../account/history.js";
import { config } from "../config.js";
import { count, find, setText } from "../dom.js";
import { showOutbox } from "../outbox-note.js";
import { startPage } from "../page.js";
import { currentPoints } from "../results.js";
import { identity } from "../settings.js";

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
