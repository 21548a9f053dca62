import { CLASSIC, FourBoard } from "../screen/board.js";
import { copyText } from "../platform/clipboard.js";
import { complaintAbout, parseGame } from "../engine/notation.js";
import { colourName, movesToWin, outcomeName } from "../modes/coach.js";
import { gameInAddress, offerRetry, pageSteps } from "../modes/address.js";
import { config, siteUrl } from "../platform/config.js";
import { count, find, make, setText } from "../platform/dom.js";
import { keepForOffline } from "../platform/offline.js";
import { cancelSearches, scoreOf } from "../engine/solver.js";

const COLUMNS = [...Array(config.grid.columns).keys()];
const board = find("four-board", FourBoard);
const status = find("#status");
const text = find("#game-text", HTMLInputElement);
const message = find("#game-message");
const steps = pageSteps(go);

let game = gameInAddress();
let position = game;
/** By column, as they are found. @type {Map<number, number>} */
let scores = new Map();

/** @param {number | undefined} score */
function describe(score) {
  if (score === undefined) return "";
  return score ? `${outcomeName(score)} in ${movesToWin(position, score)}` : "draw";
}

/** @param {number | null} best Null until every column is known. */
function summary(best) {
  const [mover, other] = [position.turn, 1 - position.turn].map((side) =>
    colourName(CLASSIC[side]),
  );
  if (position.isOver) return position.winner === null ? "It’s a draw." : `${other} wins.`;
  if (best === null) return `${mover} to move.`;
  if (best === 0) return `${mover} to move. Best play draws.`;
  const moves = count(movesToWin(position, best), "move");
  return `${mover} to move. ${best > 0 ? mover : other} wins in ${moves}.`;
}

function draw() {
  const isComplete = COLUMNS.every((column) => scores.has(column) || !position.canPlay(column));
  const best = isComplete ? Math.max(...scores.values()) : null;
  const notes = COLUMNS.map((column) => describe(scores.get(column)));
  board.show(position, { open: true, notes });
  find("#scores").replaceChildren(
    ...COLUMNS.map((column) => {
      const score = scores.get(column);
      if (score === undefined) return make("span", {}, position.canPlay(column) ? "…" : "");
      const kind = `${outcomeName(score)}${score === best ? " best" : ""}`;
      return make("span", { class: kind }, notes[column].replace(" in", "\nin"));
    }),
  );
  setText(status, summary(best));
}

/** @param {number} discs */
function go(discs) {
  position = game.after(discs);
  scores = new Map();
  text.value = position.moves;
  message.textContent = "";
  history.replaceState(null, "", siteUrl("analysis/", discs ? { pos: position.moves } : {}));
  find("#review", HTMLAnchorElement).href = siteUrl("review/", { pos: game.moves });
  steps.show(discs, game.discs.length);
  draw();

  cancelSearches();
  const asking = COLUMNS.filter((column) => position.canPlay(column)).map(async (column) => {
    const score = -(await scoreOf(position.play(column)));
    scores.set(column, score);
    draw();
  });
  Promise.all(asking).catch(offerRetry(() => go(position.discs.length)));
}

board.onDrop((column) => {
  if (!position.canPlay(column)) return;
  const next = position.play(column);
  if (!game.moves.startsWith(next.moves)) game = next;
  go(next.discs.length);
});

/** @param {string} written */
function load(written) {
  try {
    game = parseGame(written);
    go(game.discs.length);
  } catch (error) {
    text.value = written;
    message.textContent = complaintAbout(error);
  }
}

find("#game-form").addEventListener("submit", (event) => {
  event.preventDefault();
  load(text.value);
});
text.addEventListener("focus", () => text.select());
text.addEventListener("paste", (event) => {
  event.preventDefault();
  load(event.clipboardData?.getData("text") ?? "");
});
find("#copy").addEventListener("click", async () => {
  message.textContent = await copyText(location.href, text);
});

go(game.discs.length);
keepForOffline();
