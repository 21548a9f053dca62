/** On a shared device, the next touch may be somebody else's. */

const ALONE_MS = 3 * 60_000;

/** Call back when the page is left, or nobody has touched it for a while. @param {() => void} listener */
export function whenLeftAlone(listener, aloneMs = ALONE_MS) {
  // Timers stop while a device sleeps, so the time of day decides.
  let touchedAt = Date.now();
  const look = () => {
    if (Math.abs(Date.now() - touchedAt) < aloneMs) return;
    touchedAt = Date.now();
    listener();
  };
  const touched = () => {
    look();
    touchedAt = Date.now();
  };
  setInterval(look, 1000);
  for (const type of ["pointerdown", "keydown", "input", "wheel", "focusin"]) {
    addEventListener(type, touched, { capture: true, passive: true });
  }
  addEventListener("pagehide", listener);
}

export function forgetTypedPasswords() {
  for (const field of document.querySelectorAll("input")) {
    if (field.type === "password") field.value = "";
  }
}
