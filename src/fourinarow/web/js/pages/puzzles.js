import { CLASSIC, FourBoard } from "../screen/board.js";
import * as book from "../modes/puzzle/collection.js";
import { colourName, hintFor, judgeMove, movesToWin } from "../modes/coach.js";
import { offerRetry } from "../modes/address.js";
import { siteUrl } from "../platform/config.js";
import { count, find, make, setText } from "../platform/dom.js";
import { keepForOffline } from "../platform/offline.js";
import { Position } from "../engine/position.js";
import { cancelSearches } from "../engine/solver.js";
import { connectMuteButton, playSound } from "../screen/sounds.js";
import { pause } from "../engine/opponent.js";

/** @import { Mark } from "../screen/board.js" */
/** @import { Puzzle } from "../generated/puzzles.js" */

const board = find("four-board", FourBoard);
const dialog = find("#sets-dialog", HTMLDialogElement);
const grades = book.setsBy(book.gradeTitle);
const asked = new URLSearchParams(location.search).get("pos");

let puzzle = book.puzzles.find(({ moves }) => moves === asked) ?? book.dailyPuzzle();
let set = grades.get(book.gradeTitle(puzzle)) ?? book.puzzles;
let position = new Position();
let isOpen = false;
let hints = 0;
/** Rises with each puzzle opened, so that a reply meant for the last one is dropped. */
let attempt = 0;

/**
 * @param {Position} shown
 * @param {string} title
 * @param {string} text
 * @param {{open?: boolean, solved?: boolean, marks?: Mark[]}} [state]
 */
function show(shown, title, text, { open = false, solved = false, marks = [] } = {}) {
  if (shown.moves !== position.moves) hints = 0;
  [position, isOpen] = [shown, open];
  board.show(position, { open, marks });
  setText(find("#verdict"), title);
  setText(find("#explanation"), text);
  find("#status").dataset.verdict = solved ? "best" : "";
  find("#hint").ariaDisabled = String(!open);
  find("#next").classList.toggle("primary", solved);
  const tally = `${set.filter(book.isSolved).length} of ${set.length} solved`;
  setText(find("#progress"), `${book.isSolved(puzzle) ? "✓ " : ""}${setTitle()} · ${tally}`);
}

const setTitle = () =>
  (grades.get(book.gradeTitle(puzzle)) === set ? book.gradeTitle : book.ideaTitle)(puzzle);

/** @param {Puzzle} chosen */
function open(chosen) {
  cancelSearches();
  attempt++;
  puzzle = chosen;
  const isDaily = puzzle === book.dailyPuzzle();
  history.replaceState(null, "", siteUrl("puzzles/", isDaily ? {} : { pos: puzzle.moves }));
  find("h1").textContent = isDaily ? "Today’s puzzle" : "Puzzles";
  const start = Position.from(puzzle.moves) ?? new Position();
  const mover = colourName(CLASSIC[start.turn]);
  const task = puzzle.grade
    ? `Make four in ${count(puzzle.grade, "move")}, whatever the defence.`
    : "Every column but one loses.";
  show(start, `${mover}: ${book.gradeTitle(puzzle).toLowerCase()}`, task, { open: true });
}

/** @param {number} column */
async function tryMove(column) {
  const [before, mine] = [position, attempt];
  const after = before.play(column);
  show(after, "Checking…", "");
  playSound("drop");
  const [report] = await Promise.all([judgeMove(before, column, CLASSIC), pause()]);
  if (mine !== attempt) return;

  if (report.verdict !== "best") {
    const slower = report.score > 0 ? "wins too, but more slowly" : "does not win";
    const why = `Column ${column + 1} ${puzzle.grade ? slower : "loses"}.`;
    return show(before, "Not that one. Try again.", why, { open: true });
  }
  if (after.isOver || !puzzle.grade) {
    book.markSolved(puzzle);
    playSound("win");
    const text = `${report.text} Idea: ${book.ideaTitle(puzzle).toLowerCase()}.`;
    return show(after, "Solved!", text, { solved: true, marks: after.isOver ? [] : report.marks });
  }
  const defence = (await hintFor(after, CLASSIC)).column;
  const next = after.play(defence);
  const reply = `${colourName(CLASSIC[after.turn])} played column ${defence + 1}.`;
  playSound("drop");
  show(next, `Right! Now win in ${movesToWin(next, report.score)}.`, reply, { open: true });
}

async function giveHint() {
  const asking = position;
  const { nudge, advice, landing } = await hintFor(asking, CLASSIC);
  if (asking !== position) return;
  const marks = hints++ ? [landing] : [];
  const title = find("#verdict").textContent ?? "";
  show(position, title, marks.length ? advice : nudge, { open: true, marks });
}

/** @param {string} selector @param {Map<string, Puzzle[]>} sets */
function listSets(selector, sets) {
  const buttons = [...sets].map(([title, puzzles]) => {
    const tally = make("small", {}, `${puzzles.filter(book.isSolved).length} of ${puzzles.length}`);
    const button = make("button", { class: "button" }, title, tally);
    button.addEventListener("click", () => {
      set = puzzles;
      open(book.nextIn(set));
    });
    return button;
  });
  find(selector).replaceChildren(...buttons);
}

const startOver = offerRetry(() => open(puzzle));
board.onDrop((column, doubleClick) => {
  if (isOpen && !doubleClick && position.canPlay(column)) tryMove(column).catch(startOver);
});
find("#hint").addEventListener("click", () => isOpen && giveHint().catch(startOver));
find("#next").addEventListener("click", () => open(book.nextIn(set, puzzle)));
find("#daily").addEventListener("click", () => {
  set = grades.get(book.gradeTitle(book.dailyPuzzle())) ?? set;
  open(book.dailyPuzzle());
});
find("#choose").addEventListener("click", () => {
  listSets("#grades", grades);
  listSets("#ideas", book.setsBy(book.ideaTitle));
  dialog.showModal();
});

connectMuteButton(find("#mute"));
open(puzzle);
keepForOffline();
