/** Keep the page's address, and its note in the tab's history, in step with what it shows. */

// WebKit throws at the 101st change in 30 seconds. A burst, then one every pause, stays under it.
const WINDOW_MS = 30_000;
const BURST = 40;
const PAUSE_MS = 600;

/** @type {number[]} */
let recent = [];
let timer = 0;
let wanted = { url: location.href, state: history.state };

function write() {
  timer = 0;
  recent.push(performance.now());
  history.replaceState(wanted.state, "", wanted.url);
}

/** A parameter of the address that the page was opened with. @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name);

/** @param {{url?: string, state?: object | null}} changes */
export function setAddress(changes) {
  const next = { ...wanted, ...changes };
  if (JSON.stringify(next) === JSON.stringify(wanted)) return;
  wanted = next;
  recent = recent.filter((moment) => performance.now() - moment < WINDOW_MS);
  if (recent.length < BURST) write();
  else if (!timer) timer = setTimeout(write, PAUSE_MS);
}
