import { config, siteUrl } from "../platform/config.js";
import { count, find } from "../platform/dom.js";
import { showOutbox } from "../profile/outbox-note.js";
import { startPage } from "../views/masthead.js";
import { currentPoints } from "../profile/results.js";
import { lastLevel, lastOpponent, nextSide } from "../profile/settings.js";

const sides = find("#sides");

/** Point every link at its game, and pick out the choices made last time. */
function render() {
  const side = nextSide.computer.get();
  find(`[value="${side}"]`, HTMLInputElement, sides).checked = true;

  for (const link of document.querySelectorAll("a")) {
    const { opponent } = link.dataset;
    if (!opponent) continue;
    const family = config.levels[opponent]?.family;
    if (family === "computer") link.href = siteUrl("play/", { opponent, side });
    link.classList.toggle("primary", !family || lastLevel[family].get() === opponent);
    link.setAttribute("aria-current", String(lastOpponent.get() === opponent));
  }

  const points = currentPoints();
  find("#points").textContent = points ? `You have ${count(points, "point")}` : "Win points";
  showOutbox();
}

sides.addEventListener("change", () => {
  nextSide.computer.set(find(":checked", HTMLInputElement, sides).value);
  render();
});
addEventListener("pageshow", render);
startPage(render, { reloadOnUpdate: true });
