/** Where the computer thinks. See ../thinker.js for the other end. */

import { Kernel } from "../kernel.js";

const loading = Kernel.load();
loading.catch(() => postMessage({ failed: true }));

addEventListener("message", async ({ data: { id, position, player, seed } }) => {
  try {
    const column = (await loading).number("level_move", position, player, seed >>> 0);
    postMessage({ id, answer: column, failed: column < 0 });
  } catch {
    postMessage({ failed: true });
  }
});
