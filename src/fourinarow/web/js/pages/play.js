import { ratedGames } from "../account/rated-games.js";
import { isLevel } from "../engine/ladder.js";
import { Position } from "../engine/position.js";
import { ComputerMode } from "../modes/computer.js";
import { LocalMode } from "../modes/local/mode.js";
import { parameter } from "../platform/address.js";
import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { keepOpen, openGames } from "../records/games.js";
import { lastOpponent } from "../records/settings.js";
import { rightOpponent, summary } from "../records/summary.js";
import { twoPlayers } from "../records/two-players.js";
import { startMode } from "../screen/start.js";

function chosenOpponent() {
  const asked = parameter("opponent") ?? (lastOpponent.get() || "easy");
  if (asked === "next") return rightOpponent();
  if (asked === "human" || isLevel(asked)) return asked;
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
  if (Position.from(moves)?.isOver === false) return moves;
  showNotice(t("That game cannot be played on, so here is an empty board."));
  return "";
}

async function loadGames() {
  keepOpen(history.state?.game);
  await twoPlayers.load();
  await openGames.load();
}

/** @param {import("../screen/game-screen.js").GameScreen} screen */
function makeMode(screen) {
  const opponent = chosenOpponent();
  const start = chosenStart();
  if (start === undefined) lastOpponent.set(opponent);
  return opponent === "human"
    ? new LocalMode(screen)
    : new ComputerMode(screen, opponent, parameter("side"), start);
}

startMode(makeMode, [summary, ratedGames, { load: loadGames }]);
