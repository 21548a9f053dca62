import { isPupil } from "../account/profiles.js";
import { ratedGames } from "../account/rated-games.js";
import { isLevel, LEVELS, standInFor } from "../engine/ladder.js";
import { Position } from "../engine/position.js";
import { sizeNamed } from "../engine/sizes.js";
import { ComputerMode } from "../modes/computer.js";
import { parameter } from "../platform/address.js";
import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { keepOpen, openGames } from "../records/games.js";
import { lastOpponent } from "../records/settings.js";
import { rightOpponent, summary } from "../records/summary.js";
import { openingOn } from "../screen/board-choice.js";
import { sizeInAddress, startMode } from "../screen/start.js";

const size = sizeInAddress();
const opening = openingOn(parameter("opening"), size);

/** @param {string} level */
function ableToPlay(level) {
  const able = standInFor(level, size);
  const [name, other] = [level, able].map((each) => t(LEVELS[each].name));
  if (able !== level)
    showNotice(
      t("{name} would think for too long on this board, so here is {other}.", { name, other }),
    );
  return able;
}

const askedFor = () => parameter("opponent") ?? (lastOpponent.get() || "easy");
const isForTwo = () => ["human", "guests"].includes(askedFor());

function chosenOpponent() {
  const asked = askedFor();
  if (asked === "next") return standInFor(rightOpponent(), size);
  if (isForTwo()) return "human";
  if (isLevel(asked)) return ableToPlay(asked);
  showNotice(
    t("There is no opponent called “{name}”, so here is Easy.", {
      name: String(asked).slice(0, 30),
    }),
  );
  return "easy";
}

const chosenRival = () => (parameter("opponent") === "guests" ? "guests" : parameter("with"));

/** The moves to practise from, if the address has any. */
function chosenStart() {
  const moves = parameter("from");
  if (moves === null) return undefined;
  if (Position.from(moves, size)?.isOver === false) return moves;
  showNotice(t("That game cannot be played on, so here is an empty board."));
  return "";
}

/** @type {typeof import("../modes/local/mode.js").LocalMode} */
let LocalMode;

/** Only a pupil waits for it. @type {typeof import("../screen/practice.js") | undefined} */
let practice;

/** @param {unknown} error */
const asLostModule = (error) => Promise.reject(new Error(String(error), { cause: "module" }));

async function loadPractice() {
  practice = await import("../screen/practice.js").catch(asLostModule);
  await Promise.all(practice.PRACTICE_NEEDS.map((need) => need.load()));
}

/** A game against a level does not wait for these scripts. */
async function loadTwoPlayers() {
  const [mode, { loadDeals }, { twoPlayers }] = await Promise.all([
    import("../modes/local/mode.js"),
    import("../modes/local/deals.js"),
    import("../records/two-players.js"),
  ]).catch(asLostModule);
  LocalMode = mode.LocalMode;
  await twoPlayers.load();
  if (opening === "dealt") await loadDeals(size);
}

async function loadGames() {
  keepOpen(history.state?.game);
  if (isForTwo()) await loadTwoPlayers();
  else if (isPupil()) await loadPractice();
  await openGames.load();
}

/** @param {import("../screen/game-screen.js").GameScreen} screen */
function makeMode(screen) {
  if (!sizeNamed(parameter("size") || size))
    showNotice(t("There is no board of that size. Columns and rows go from 4 to 9."));
  const opponent = chosenOpponent();
  const start = chosenStart();
  if (start === undefined) lastOpponent.set(opponent);
  const practising = practice && new practice.Practising("opponent", opponent);
  return opponent === "human"
    ? new LocalMode(screen, { size, opening }, chosenRival())
    : new ComputerMode(screen, opponent, parameter("side"), { size, start }, practising);
}

startMode(makeMode, [summary, ratedGames, { load: loadGames }]);
