/** Keep the screen on while somebody waits. A phone that sleeps would miss the start of its game. */

/** @type {Set<string>} */
const reasons = new Set();
/** @type {WakeLockSentinel | undefined} */
let lock;
let settling = Promise.resolve();

/* eslint-disable browsers/supported-api -- without it, as over plain HTTP, the screen sleeps */
async function match() {
  if (!reasons.size) await lock?.release();
  else if (!document.hidden && (!lock || lock.released)) lock = await navigator.wakeLock?.request();
}
/* eslint-enable browsers/supported-api */

/** One step at a time. A refusal, as on a low battery, leaves the screen to sleep as usual. */
function settle() {
  settling = settling.then(match).catch(() => {});
}

/** @param {string} reason @param {boolean} holds The screen stays on while any reason does. */
export function keepAwake(reason, holds) {
  if (holds === reasons.has(reason)) return;
  if (holds) reasons.add(reason);
  else reasons.delete(reason);
  // A hidden page loses its lock, and Safari may give one only after a tap.
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, settle);
  settle();
}
