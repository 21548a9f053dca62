/** The one main thing on Home: continue a game, or play the next opponent. */

import { coloursNamed, themeOf } from "../engine/colours.js";
import { LEVELS } from "../engine/ladder.js";
import { isLoaded, loadKernel, positionIn } from "../engine/position.js";
import { sizeOf } from "../engine/sizes.js";
import { assetUrl, pageUrl } from "../platform/config.js";
import { drawIfChanged, find, make, setText } from "../platform/dom.js";
import { t } from "../platform/messages.js";
import { rightOpponent } from "../records/summary.js";
import { FourBoard } from "../screen/board.js";
import { unfinished } from "./continue.js";

/** @import { Start } from "./continue.js" */

/** Only to look at. */
const INVITING = { moves: "4453356", colours: "green-orange" };

/** @returns {Start} */
function nextOpponent() {
  const level = LEVELS[rightOpponent()];
  const href = pageUrl("play/", { opponent: "next" });
  return { heading: t("Play"), title: t(level.name), art: level.art, href, board: INVITING };
}

/** @param {NonNullable<Start["board"]>} game */
async function showBoard(game) {
  const colours = coloursNamed(game.colours ?? null);
  find("#hero").dataset.theme = themeOf(colours);
  if (!isLoaded(sizeOf(game))) await loadKernel(sizeOf(game));
  const board = document.querySelector("four-board");
  if (board instanceof FourBoard) board.show(positionIn(game), { colours });
}

/** @param {Start} start */
function showMain({ heading, title, art, href, board = { moves: "" } }) {
  const play = find("#play", HTMLAnchorElement);
  play.href = href;
  setText(find("#play-word"), heading);
  setText(find("#next-name"), title);
  find("#next-portrait img", HTMLImageElement).src = assetUrl(`art/${art}.svg`);
  showBoard(board).catch(console.warn); // The button works without its picture.
}

/** @param {Start} start */
const linkTo = ({ heading, title, art, href }) =>
  make(
    "a",
    { class: "button", href },
    make("img", { src: assetUrl(`art/${art}.svg`), alt: "" }),
    make("span", {}, heading, " ", make("small", {}, make("bdi", {}, title))),
  );

/** @param {Start[]} first What comes before the usual things, and is never folded away. */
export function showHero(first) {
  const [games, next] = [unfinished(), nextOpponent()];
  // "Play" would only go back to a game that is waiting with that opponent.
  const isNew = games.every(({ title }) => title !== next.title);
  const usual = isNew ? [...games.slice(0, 1), next, ...games.slice(1)] : games;
  const rest = usual.filter(({ href }) => first.every((each) => each.href !== href));
  const [main, ...others] = [...first, ...rest];
  drawIfChanged(find("#hero"), [main, others], () => {
    const links = others.map(linkTo);
    const shown = first.length + (isNew ? 2 : 1);
    showMain(main);
    find("#continue").hidden = links.length === 0;
    find(".first").classList.toggle("crowded", links.length > 0);
    find("#latest-games").replaceChildren(...links.slice(0, shown));
    find("#older-games").replaceChildren(...links.slice(shown));
    find("#continue details").hidden = links.length <= shown;
  });
}
