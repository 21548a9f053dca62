import { CLASSIC, FourBoard } from "../screen/board.js";
import { Graph } from "../modes/review/graph.js";
import { colourName, judgeMove, verdictName } from "../modes/coach.js";
import { Retry } from "../modes/review/retry.js";
import { gameInAddress, offerRetry, pageSteps } from "../modes/address.js";
import { isLevel, siteUrl } from "../platform/config.js";
import { find, setText } from "../platform/dom.js";
import { keepForOffline } from "../platform/offline.js";
import { otherSide, sideNamed } from "../engine/position.js";
import { fetchBook } from "../engine/solver.js";

/** @import { Colour } from "../screen/board.js" */
/** @import { Report } from "../modes/coach.js" */
/** @import { View } from "../modes/review/retry.js" */

/** @type {Record<string, Colour[]>} */
const POND = { "green-orange": ["green", "orange"], "orange-green": ["orange", "green"] };

const query = new URLSearchParams(location.search);
const game = gameInAddress();
const colours = new Map(Object.entries(POND)).get(query.get("colours") ?? "") ?? CLASSIC;
const opponent = query.get("opponent");
const board = find("four-board", FourBoard);
const [tryAgain, showLine, back] = ["#try-again", "#show-line", "#back"].map((id) => find(id));
const steps = pageSteps((discs) => (line ? walkLine(discs) : visit(discs)));
const graph = new Graph(game.discs.length, colours, visit);

/** By move. They arrive from the last to the first. @type {(Report | undefined)[]} */
const reports = game.discs.map(() => undefined);
let at = game.discs.length;
let turningPoint = 0;
let hasWandered = false;
/** @type {Retry | null} */
let retry = null;
/** The game as it would go along a report's line, while that is on the board. @type {typeof game | null} */
let line = null;

/** @param {View} view */
function show({ position, title, text = "", open = false, marks = [] }) {
  const report = reports[at - 1];
  const isAside = Boolean(retry || line);
  board.show(position, { colours, open, marks });
  setText(find("#verdict"), title);
  setText(find("#explanation"), text);
  find("#status").dataset.verdict = (!isAside && report?.verdict) || "";
  find(".steps").hidden = Boolean(retry);
  back.hidden = !isAside;
  tryAgain.hidden = showLine.hidden = isAside;
  tryAgain.ariaDisabled = String(!report || report.verdict === "best");
  showLine.ariaDisabled = String(!report || report.line.length < 2);
  find("#analyse", HTMLAnchorElement).href = siteUrl("analysis/", { pos: position.moves });
}

function showMove() {
  const position = game.after(at);
  const [report, disc] = [reports[at - 1], position.discs.at(-1)];
  graph.point(at);
  steps.show(at, game.discs.length);
  if (!disc) {
    const text = game.moves ? "Step forward through the game." : "Finish a game and tap Review.";
    return show({ position, title: game.moves ? "The start" : "No game to review", text });
  }
  const move = `${at}. ${colourName(colours[disc.side])}, column ${disc.column + 1}`;
  const text = `${at === turningPoint ? "The turning point. " : ""}${report?.text ?? "Looking…"}`;
  show({
    position,
    title: report ? `${move}: ${verdictName(report)}` : move,
    text,
    marks: report?.marks,
  });
}

/** @param {number} discs */
function visit(discs) {
  retry?.end();
  [at, retry, line, hasWandered] = [discs, null, null, true];
  showMove();
}

/** @param {number} played Moves of the line. */
function walkLine(played) {
  const report = reports[at - 1];
  if (!line || !report) return;
  const text = `Step through it: columns ${report.line.map((column) => column + 1).join(", ")}.`;
  const title = `The line: ${played} of ${report.line.length}`;
  steps.show(played, report.line.length);
  show({ position: line.after(at - 1 + played), title, text, marks: report.marks });
}

/** The loser's clearest mistake, and the latest of those. With no loser, the viewer's. */
function findTurningPoint() {
  const viewer = query.has("side") ? sideNamed(query.get("side")) : null;
  const side = game.winner === null ? viewer : otherSide(game.winner);
  const clarities = reports.map((report, index) =>
    side === null || index % 2 === side ? (report?.clarity ?? 0) : 0,
  );
  const clearest = Math.max(0, ...clarities);
  return clearest ? clarities.lastIndexOf(clearest) + 1 : 0;
}

/** Backwards: the late moves are quick, need no book, and fill the table for the early ones. */
async function reviewAll() {
  if (game.moves) fetchBook().catch(() => {}); // A move that needs it will report the failure.
  try {
    for (let index = reports.length - 1; index >= 0; index--) {
      if (reports[index]) continue;
      const report = await judgeMove(game.after(index), game.discs[index].column, colours);
      reports[index] = report;
      graph.add(index, report);
      if (index === at - 1 && !retry && !line) showMove();
    }
    graph.finish();
  } finally {
    turningPoint = findTurningPoint();
    if (!hasWandered) at = turningPoint || at;
    if (!retry && !line) showMove();
  }
}

function start() {
  reviewAll().catch(offerRetry(start));
}

tryAgain.addEventListener("click", () => {
  if (tryAgain.ariaDisabled === "true") return;
  hasWandered = true;
  const needsBest = reports[at - 1]?.verdict === "good";
  const level = isLevel(opponent) ? opponent : "expert";
  retry = new Retry({ start: game.after(at - 1), needsBest, colours, level, show });
  retry.begin();
  board.focus();
});
showLine.addEventListener("click", () => {
  if (showLine.ariaDisabled === "true") return;
  hasWandered = true;
  line = (reports[at - 1]?.line ?? []).reduce((so, column) => so.play(column), game.after(at - 1));
  walkLine(1);
  find('[data-step="forward"]').focus();
});
back.addEventListener("click", () => {
  visit(at);
  tryAgain.focus();
});
board.onDrop((column) => retry?.drop(column));

document.body.dataset.theme = colours === CLASSIC ? "classic" : "pond";
showMove();
start();
keepForOffline();
