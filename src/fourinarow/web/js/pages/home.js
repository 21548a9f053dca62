import { config, siteUrl } from "../config.js";
import { count, find } from "../dom.js";
import { showOutbox } from "../outbox-note.js";
import { startPage } from "../page.js";
import { currentPoints } from "../results.js";
import { lastLevel, lastOpponent, nextSide } from "../settings.js";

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
