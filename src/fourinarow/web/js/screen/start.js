/** Start a page that is the game screen. */

import { loadKernel } from "../engine/position.js";
import { CLASSIC_SIZE, sizeNamed } from "../engine/sizes.js";
import { parameter } from "../platform/address.js";
import { GameScreen } from "./game-screen.js";
import { openPage } from "./open-page.js";

/** Its kernel is loaded before a mode starts. */
export const sizeInAddress = () => sizeNamed(parameter("size") ?? "") ?? CLASSIC_SIZE;

const load = () => Promise.all([...new Set([CLASSIC_SIZE, sizeInAddress()])].map(loadKernel));

/**
 * @param {ConstructorParameters<typeof GameScreen>[0]} makeMode
 * @param {import("./open-page.js").Need[]} [needs]
 */
export function startMode(makeMode, needs = []) {
  load().catch(() => {}); // They come while the records are read, and are asked for again below.
  openPage([{ load }, ...needs], () => {
    const screen = new GameScreen(makeMode);
    screen.start();
    return () => screen.update();
  });
}
