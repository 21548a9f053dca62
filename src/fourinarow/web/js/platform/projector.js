/** Whether the class may be looking at this tab. It holds from page to page, until a teacher says not. */

const KEY = "fourinarow:projected";

export function isProjected() {
  try {
    return sessionStorage.getItem(KEY) === "true";
  } catch {
    return true;
  }
}

/** @param {boolean} is */
export function setProjected(is) {
  try {
    sessionStorage.setItem(KEY, String(is));
  } catch {
    // Storage is blocked, so every page starts as if it were.
  }
}
