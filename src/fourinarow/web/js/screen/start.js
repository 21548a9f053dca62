/** Start a page that is the game screen. */

import { guardAgainstDoubleTaps } from "../platform/double-tap.js";
import { keepForOffline } from "../platform/offline.js";
import { askToPersist } from "../platform/storage.js";
import { startLanguage } from "../profile/language.js";
import { watchOutbox } from "../profile/outbox.js";
import { GameScreen } from "./game-screen.js";
import { withKernel } from "./with-kernel.js";

/** @param {ConstructorParameters<typeof GameScreen>[0]} makeMode */
export function startMode(makeMode) {
  guardAgainstDoubleTaps();
  startLanguage();
  withKernel(() => {
    const screen = new GameScreen(makeMode);
    screen.start();
    watchOutbox(() => screen.update());
    askToPersist();
    keepForOffline();
  });
}
