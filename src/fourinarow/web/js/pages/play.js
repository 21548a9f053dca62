import { isLevel } from "../config.js";
import { find, isPageKey, setText } from "../dom.js";
import { showNotice } from "../notice.js";
import { keepForOffline } from "../offline.js";
import { watchOutbox } from "../outbox.js";
import { showDelivery } from "../outbox-note.js";
import { ComputerMatch } from "../play/computer-match.js";
import { FriendMatch } from "../play/friend-match.js";
import { showFrog } from "../play/frog.js";
import { Hints } from "../play/hints.js";
import { reviewUrl, Table } from "../play/table.js";
import { lastOpponent } from "../settings.js";
import { askToPersist } from "../storage.js";

const query = new URLSearchParams(location.search);
let opponent = query.get("opponent") ?? (lastOpponent.get() || "easy");
if (opponent !== "human" && !isLevel(opponent)) {
  showNotice(`There is no opponent called “${String(opponent).slice(0, 30)}”, so here is Easy.`);
  opponent = "easy";
}

const table = new Table();
const undo = find("#undo", HTMLButtonElement);
const again = find("#again");
const review = find("#review", HTMLAnchorElement);
const hints = new Hints(render);
const match =
  opponent === "human"
    ? new FriendMatch(render)
    : new ComputerMatch(opponent, query.get("side"), render);

function render() {
  const { scene } = match;
  table.show(scene, hints.show(scene, match.isCasual));
  review.hidden = !scene.position.isOver;
  review.href = reviewUrl(scene, isLevel(opponent) ? opponent : undefined);
  if (match.isHop) showFrog(scene);
  showDelivery(match instanceof ComputerMatch ? match.result : null);
  undo.setAttribute("aria-disabled", String(!match.canUndo));
  setText(again, scene.position.isOver ? "Play again" : "New game");
  again.classList.toggle("primary", scene.position.isOver);
}

find("h1").textContent = match.title;
document.title = `${match.title} · Four in a Row`;
undo.hidden = !match.isCasual;
lastOpponent.set(opponent);

table.board.onDrop((column, doubleClick) => match.drop(column, doubleClick));
table.board.addEventListener("drop-disc", askToPersist, { once: true });
undo.addEventListener("click", () => match.undo());
again.addEventListener("click", () => match.newGame());
document.addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && /^z$/i.test(event.key);
  if (!isUndo || !isPageKey(event)) return;
  event.preventDefault();
  match.undo();
});

match.start();
watchOutbox(render);
keepForOffline();
