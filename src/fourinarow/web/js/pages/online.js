import { find, setText } from "../platform/dom.js";
import { showNotice } from "../platform/notice.js";
import { keepForOffline } from "../platform/offline.js";
import { connectAccept, connectStart, showPanel, showWaiting } from "../modes/online/lobby.js";
import { OnlineMatch } from "../modes/online/mode.js";
import { plainCode, seats } from "../profile/seats.js";
import { reviewUrl, Table } from "../screen/game-screen.js";

/** @import { Scene } from "../screen/game-screen.js" */
/** @import { State } from "../modes/online/mode.js" */

const REACTION_MS = 4_000;
const table = new Table();
const status = Object.assign(find("#status"), { tabIndex: -1 });
const remark = find("#remark");
const rematch = find("#rematch");
const resignDialog = find("#resign-dialog", HTMLDialogElement);
let reaction = "";
let reactionTimer = 0;

/** @param {OnlineMatch} match @param {State} state @param {Scene} scene */
function showGame(match, { room, seat }, scene) {
  const isOver = scene.position.isOver || room.resigned !== null;
  const isAsked = room.rematch !== null && room.rematch !== seat;
  const isLeavingLobby = document.activeElement?.closest("section");
  showPanel(null);
  table.show(scene);
  // Left in the hidden link box, the focus would swallow the first key.
  if (isLeavingLobby) status.focus();
  document.title = `${scene.status} · Four in a Row`;
  find("h1").textContent = seat === null ? "Watching" : "Online game";
  find("#reactions").hidden = seat === null;
  find("#resign").hidden = seat === null || isOver;
  find("#review").hidden = !isOver;
  find("#review", HTMLAnchorElement).href = reviewUrl(scene);
  rematch.hidden = seat === null || !isOver;
  rematch.ariaDisabled = String(room.rematch === seat);
  const asker = room.rematch === null ? "" : match.nameOf(room.rematch);
  const offer = isAsked ? `${asker} wants a rematch.` : asker && "You have asked for a rematch.";
  setText(remark, match.trouble || reaction || offer);
}

/** @param {string} code @param {OnlineMatch} match */
function render(code, match) {
  const { state, scene, isConnected, trouble } = match;
  const cut = isConnected ? "" : trouble || "Connecting…";
  if (state && scene) showGame(match, state, scene);
  else if (!state) showPanel(find("#waiting").hidden ? "none" : "waiting", cut);
  else if (state.seat === 0) showWaiting(code, cut || "Waiting for your friend…");
  else {
    setText(find("#inviter"), state.room.names[0] ?? "A friend");
    setText(
      find("#order"),
      state.room.starter ? "You go first, as Red." : "You go second, as Amber.",
    );
    showPanel("invited", cut);
  }
}

/** @param {string} code */
function enter(code) {
  const match = new OnlineMatch(code, {
    onChange: () => render(code, match),
    onRefusal: (text, isFinal) => (isFinal ? showPanel("start", text) : showNotice(text)),
    onReaction(seat, name) {
      const button = [...document.querySelectorAll("button")].find((b) => b.value === name);
      reaction = `${match.nameOf(seat)}: ${button?.textContent} ${button?.title}`;
      clearTimeout(reactionTimer);
      reactionTimer = setTimeout(() => {
        reaction = "";
        render(code, match);
      }, REACTION_MS);
    },
  });
  connectAccept(code, () => match.rejoin());
  seats.watch(() => match.state?.seat === null && match.rejoin(), code); // accepted in another tab
  table.board.onDrop((column, doubleClick) => doubleClick || match.drop(column));
  rematch.onclick = () => match.send({ type: "rematch" });
  find("#resign").onclick = () => resignDialog.showModal();
  find("#really-resign").onclick = () => match.send({ type: "resign" });
  for (const button of find("#reactions").querySelectorAll("button")) {
    button.onclick = () => match.send({ type: "react", reaction: button.value });
  }
}

const asked = new URLSearchParams(location.search).get("room");
// After a dead link this page has had a match, so the new room gets a fresh page.
connectStart(asked === null ? enter : () => location.reload());
showPanel(asked === null ? "start" : "none", asked === null ? "" : "Connecting…");
if (asked !== null) enter(plainCode(asked) || "0");
keepForOffline();
