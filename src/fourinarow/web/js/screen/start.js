/** Start a page that is the game screen. */

import { loadKernel } from "../engine/position.js";
import { GameScreen } from "./game-screen.js";
import { openPage } from "./open-page.js";

/**
 * @param {ConstructorParameters<typeof GameScreen>[0]} makeMode
 * @param {import("./open-page.js").Need[]} [needs]
 */
export function startMode(makeMode, needs = []) {
  loadKernel().catch(() => {}); // It comes while the records are read, and is asked for again below.
  openPage([{ load: loadKernel }, ...needs], () => {
    const screen = new GameScreen(makeMode);
    screen.start();
    return () => screen.update();
  });
}
