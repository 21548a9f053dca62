/** The opponent beside the board: how it takes the game. css/game/character.css draws each mood. */

import { characterOf, LEVELS } from "../engine/ladder.js";
import { assetUrl } from "../platform/config.js";
import { find, setText } from "../platform/dom.js";
import { t } from "../platform/messages.js";

/** @import { Position, Side } from "../engine/position.js" */
/** @import { Scene } from "./scene.js" */

/** @param {Position} position @param {Side} side The character's. */
function moodIn(position, side) {
  if (position.winner !== null) return position.winner === side ? "won" : "lost";
  if (position.isOver) return "drawn";
  if (position.turn === side) return position.isThreatened ? "worried" : "thinking";
  if (position.isThreatened) return "sly";
  return position.discs.length < 2 ? "hello" : "waiting";
}

/** Inline, so that the styles can reach its parts. @param {HTMLElement} frame @param {string} art */
async function loadArt(frame, art) {
  frame.dataset.art = art;
  try {
    const response = await fetch(assetUrl(`art/${art}.svg`));
    const picture = new DOMParser().parseFromString(await response.text(), "image/svg+xml");
    if (picture.documentElement instanceof SVGElement)
      frame.replaceChildren(picture.documentElement);
  } catch {
    delete frame.dataset.art; // The game goes on, and the next move asks again.
  }
}

/** @param {Scene} scene */
export function showCharacter({ character, position, text }) {
  const [frame, remark] = [find("#character"), find("#remark")];
  frame.hidden = !character;
  remark.hidden = !character || Boolean(text);
  if (!character) return;
  const [{ art }, { remarks }] = [LEVELS[character.level], characterOf(character.level)];
  const mood = moodIn(position, character.side);
  frame.dataset.mood = mood;
  setText(remark, t(remarks[mood]));
  if (frame.dataset.art !== art) loadArt(frame, art);
}
