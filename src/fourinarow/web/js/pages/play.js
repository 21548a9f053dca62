import { ratedGames } from "../account/rated-games.js";
import { isLevel, LEVELS, standInFor } from "../engine/ladder.js";
import { Position } from "../engine/position.js";
import { sizeNamed } from "../engine/sizes.js";
import { ComputerMode } from "../modes/computer.js";
import { loadDeals } from "../modes/local/deals.js";
import { LocalMode } from "../modes/local/mode.js";
import { parameter } from "../platform/address.js";
import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { keepOpen, openGames } from "../records/games.js";
import { lastOpponent } from "../records/settings.js";
import { rightOpponent, summary } from "../records/summary.js";
import { twoPlayers } from "../records/two-players.js";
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

function chosenOpponent() {
  const asked = parameter("opponent") ?? (lastOpponent.get() || "easy");
  if (asked === "next") return standInFor(rightOpponent(), size);
  if (asked === "human" || asked === "guests") return "human";
  if (isLevel(asked)) return ableToPlay(asked);
  showNotice(
    t("There is no opponent called “{name}”, so here is Easy.", {
      name: String(asked).slice(0, 30),
    }),
  );
  return "easy";
}

/** The moves to practise from, if the address has any. */
function chosenStart() {
  const moves = parameter("from");
  if (moves === null) return undefined;
  if (Position.from(moves, size)?.isOver === false) return moves;
  showNotice(t("That game cannot be played on, so here is an empty board."));
  return "";
}

async function loadGames() {
  keepOpen(history.state?.game);
  await twoPlayers.load();
  await openGames.load();
  if (opening === "dealt") await loadDeals(size);
}

/** @param {import("../screen/game-screen.js").GameScreen} screen */
function makeMode(screen) {
  if (!sizeNamed(parameter("size") || size))
    showNotice(t("There is no board of that size. Columns and rows go from 4 to 9."));
  const opponent = chosenOpponent();
  const start = chosenStart();
  if (start === undefined) lastOpponent.set(opponent);
  return opponent === "human"
    ? new LocalMode(screen, { size, opening })
    : new ComputerMode(screen, opponent, parameter("side"), { size, start });
}

startMode(makeMode, [summary, ratedGames, { load: loadGames }]);
