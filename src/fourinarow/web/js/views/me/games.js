/** A person's finished games in every mode, and the filter over them. */

import { knownNames, learnNames } from "../../account/names.js";
import { whyUncounted } from "../../account/notes.js";
import { accountOf } from "../../account/profiles.js";
import { isLevel, LEVELS } from "../../engine/ladder.js";
import { asApiError } from "../../platform/api.js";
import { config } from "../../platform/config.js";
import { fillIfChanged, find, make, makeFace, makeIcon } from "../../platform/dom.js";
import { t } from "../../platform/messages.js";
import { gameIn, levelIn, outcomeOf, reviewUrl } from "../../records/game.js";
import { openGames, unfinishedGames } from "../../records/games.js";
import { Held } from "../../records/held.js";
import { listed } from "../../records/store.js";
import { makeCopyMoves } from "../../screen/copy-moves.js";
import { describe, titleOf } from "../past-game.js";

/** @import { Game } from "../../records/game.js" */

const FIRST_SHOWN = 8;
let mostShown = FIRST_SHOWN;
/** An opponent is a mode or a level. Empty lets every game through. */
let filter = { opponent: "", outcome: "" };

const isFiltered = () => Boolean(filter.opponent || filter.outcome);

/** @param {Game} game */
const passes = (game) =>
  ["", game.mode, levelIn(game)?.level].includes(filter.opponent) &&
  ["", outcomeOf(game)].includes(filter.outcome);

/** One more than is shown, to know whether there are more. Only a filter has to read them all. */
const games = new Held(async (tx, person) => {
  const rows = await listed(tx, person, "game", isFiltered() ? undefined : mostShown + 1);
  return rows
    .map(gameIn)
    .filter(passes)
    .slice(0, mostShown + 1);
});

export const GAMES_NEEDS = [games, openGames, knownNames];

/** @param {Game} game */
function artOf(game) {
  const level = levelIn(game)?.level;
  if (isLevel(level)) return LEVELS[level].art;
  return game.mode === "online" ? "world" : "friends";
}

/** @param {Game} game */
function makeRow(game) {
  const words = describe(game);
  if (game.unsent && accountOf()) words.append(make("small", {}, t("Waiting to be sent")));
  if (game.uncounted)
    words.append(
      make("small", { class: "bad" }, t("Not counted."), " ", whyUncounted(game.uncounted)),
    );
  const review = make(
    "a",
    { class: "way", href: reviewUrl(game) },
    makeFace(artOf(game)),
    words,
    make("i", { class: "unseen" }, t("Review")),
  );
  const [copy, copied] = makeCopyMoves(() => game);
  Object.assign(copy, { className: "button round", title: copy.textContent });
  copy.replaceChildren(makeIcon("copy"), make("span", { class: "unseen" }, copy.title));
  return make("li", {}, review, copy, copied);
}

export function showGames() {
  const shown = games.value.slice(0, mostShown);
  const hasGames = shown.length > 0 || isFiltered();
  find("#only-here").hidden = accountOf()?.points === undefined;
  find("#game-filter").hidden = !hasGames;
  find("#to-review").hidden = shown.length === 0;
  find("#no-games").hidden = hasGames;
  find("#no-such-games").hidden = shown.length > 0 || !hasGames;
  find("#download-games").hidden = !hasGames && unfinishedGames().length === 0;
  fillIfChanged(find("#games"), [shown, shown.map(titleOf)], () => shown.map(makeRow));
  find("#more-games").hidden = games.value.length === shown.length;
  learnNames(shown).then((hasLearnt) => hasLearnt && showGames(), asApiError);
}

export function connectGames() {
  /** @param {number} most */
  const list = (most) => {
    mostShown = most;
    games.load().then(showGames);
  };
  const chosen = (/** @type {string} */ name) => find(`#by-${name}`, HTMLSelectElement).value;
  find("#more-games").onclick = () => list(mostShown + config.pageSize);
  find("#game-filter").onchange = () => {
    filter = { opponent: chosen("opponent"), outcome: chosen("outcome") };
    list(FIRST_SHOWN);
  };
}
