import { isLevel } from "../engine/ladder.js";
import { ComputerMode } from "../modes/computer.js";
import { LocalMode } from "../modes/local/mode.js";
import { parameter } from "../platform/address.js";
import { t } from "../platform/messages.js";
import { showNotice } from "../platform/notice.js";
import { lastOpponent } from "../profile/settings.js";
import { startMode } from "../screen/start.js";

const asked = parameter("opponent") ?? (lastOpponent.get() || "easy");
const opponent = asked === "human" || isLevel(asked) ? asked : "easy";
if (opponent !== asked) {
  showNotice(
    t("There is no opponent called “{name}”, so here is Easy.", {
      name: String(asked).slice(0, 30),
    }),
  );
}
lastOpponent.set(opponent);
startMode((screen) =>
  opponent === "human"
    ? new LocalMode(screen)
    : new ComputerMode(screen, opponent, parameter("side")),
);
