/** Small boards of the leaders' games. */

import { CLASSIC } from "../../engine/colours.js";
import { isLoaded, loadKernel, Position } from "../../engine/position.js";
import { fillIfChanged, find, make } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { FourBoard } from "../../screen/board.js";
import { patiently } from "../../screen/open-page.js";
import { setGrid } from "../../screen/rack.js";
import { called, entrant } from "./parts.js";

/** @import { LiveBoard } from "../../generated/api.js" */

const box = find("#boards");
/** The room in each place. A game keeps its place while it lasts. @type {(string | undefined)[]} */
let places = [];
/** @type {LiveBoard[] | undefined} */
let latest;

/** @param {HTMLElement} figure @param {LiveBoard} game @param {string} size */
function showGame(figure, { room, nicknames, bots, guests, moves }, size) {
  fillIfChanged(figure, [room, nicknames, guests], () => {
    const label = t("{first} against {second}", {
      first: called(nicknames[0]),
      second: called(nicknames[1]),
    });
    const names = nicknames.map((name, side) =>
      make(
        "span",
        {},
        make("span", { class: "disc", "data-colour": CLASSIC[side] }),
        entrant(name, bots[side], guests[side]),
      ),
    );
    const board = new FourBoard();
    for (const [name, value] of Object.entries({ role: "img", dir: "ltr", "aria-label": label })) {
      board.setAttribute(name, value);
    }
    return [board, make("figcaption", { "aria-hidden": "true" }, ...names)];
  });
  const position = Position.from(moves, size);
  if (position) find("four-board", FourBoard, figure).show(position);
}

/** @param {string} size */
function draw(size) {
  setGrid(box, size);
  const games = new Map(latest?.map((game) => [game.room, game]));
  const fresh = [...games.keys()].filter((room) => !places.includes(room));
  const kept = places.map((room) => (room && games.has(room) ? room : fresh.shift()));
  places = [...kept, ...fresh].filter(Boolean);
  box.dataset.count = String(places.length);
  fillIfChanged(box, places.length, () =>
    places.length
      ? places.map(() => make("figure"))
      : [make("p", {}, t("Games will show here as they start."))],
  );
  box.querySelectorAll("figure").forEach((figure, index) => {
    const game = games.get(places[index] ?? "");
    if (game) showGame(figure, game, size);
  });
}

/** @param {LiveBoard[]} games @param {string} size */
export function showBoards(games, size) {
  const isFirst = !latest;
  latest = games;
  if (isLoaded(size)) draw(size);
  else if (isFirst) patiently(() => loadKernel(size)).then(() => draw(size));
}
