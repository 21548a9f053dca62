/** How Hop takes the game. css/frog.css draws each mood. */

import { find, setText } from "../platform/dom.js";

/** @import { Scene } from "./game-screen.js" */

const REMARKS = {
  hello: "Let’s play!",
  waiting: "Your hop.",
  thinking: "Hmm…",
  worried: "Uh-oh!",
  sly: "Hee hee!",
  won: "Ribbit! Again?",
  lost: "Well played!",
  drawn: "So close!",
};

/** @param {Scene} scene @returns {keyof typeof REMARKS} */
function moodIn({ position, viewer }) {
  if (position.winner !== null) return position.winner === viewer ? "lost" : "won";
  if (position.isOver) return "drawn";
  if (position.turn !== viewer) return position.isThreatened ? "worried" : "thinking";
  if (position.isThreatened) return "sly";
  return position.discs.length < 2 ? "hello" : "waiting";
}

/** @param {Scene} scene */
export function showFrog(scene) {
  const hop = find("#hop");
  const mood = moodIn(scene);
  hop.hidden = false;
  hop.dataset.mood = mood;
  setText(find("p", HTMLElement, hop), REMARKS[mood]);
}
