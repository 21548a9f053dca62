/** The button that copies a game's moves, wherever a game is shown. */

import { CLASSIC_SIZE, sizeOf } from "../engine/sizes.js";
import { copy } from "../platform/clipboard.js";
import { pageUrl } from "../platform/config.js";
import { make } from "../platform/dom.js";
import { t } from "../platform/messages.js";

/** @typedef {{moves: string, size?: string}} Moves */

/** Only the latest copy is on the clipboard, so only it says so. */
let forgetLast = () => {};

/** Bare moves are read as 7x6, so those of another board go in a link. @param {Moves} game */
function written({ moves, ...game }) {
  const size = sizeOf(game);
  return moves && size !== CLASSIC_SIZE ? pageUrl("analysis/", { pos: moves, size }) : moves;
}

/** The button, and the place where it shows what it did. @param {() => Moves} gameNow */
export function makeCopyMoves(gameNow) {
  const button = make("button", { type: "button", class: "button" }, t("Copy moves"));
  const said = make("span", { role: "status" });
  const box = make("input", { readonly: "", dir: "ltr", "aria-label": t("Moves") });
  const outcome = make("div", { class: "copied field" }, said, box);
  box.hidden = true;
  button.onclick = async () => {
    forgetLast();
    forgetLast = () => {
      said.textContent = "";
      box.hidden = true;
    };
    const moves = written(gameNow());
    box.value = moves;
    box.hidden = !moves;
    if (!moves) said.textContent = t("This game has no moves.");
    else if (await copy(moves, box)) said.textContent = t("The moves are copied.");
    else said.textContent = t("Copy the moves from the box.");
    outcome.scrollIntoView({ block: "nearest" });
  };
  return [button, outcome];
}
