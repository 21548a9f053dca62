import { isLevel } from "../platform/config.js";
import { find, isPageKey, setText } from "../platform/dom.js";
import { showNotice } from "../platform/notice.js";
import { keepForOffline } from "../platform/offline.js";
import { watchOutbox } from "../profile/outbox.js";
import { showDelivery } from "../profile/outbox-note.js";
import { ComputerMatch } from "../modes/computer.js";
import { FriendMatch } from "../modes/local/mode.js";
import { showFrog } from "../screen/character.js";
import { Hints } from "../modes/hints.js";
import { reviewUrl, Table } from "../screen/game-screen.js";
import { lastOpponent } from "../profile/settings.js";
import { askToPersist } from "../platform/storage.js";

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
