/**
 * Runs before a page is drawn: goes to the language asked for, and names what would stop the game.
 * It is ES5, so that the browsers which it turns away can read it. base.html has the sentences.
 */
// biome-ignore-all lint/complexity/useArrowFunction: ES5
// biome-ignore-all lint/complexity/useOptionalChain: ES5

(function () {
  var root = document.documentElement;

  function isRecentEnough() {
    return (
      "DecompressionStream" in window && // Safari 16.4
      "toSorted" in Array.prototype && // Firefox 115
      CSS.supports("color", "color-mix(in srgb, red, blue)") // Chrome 111
    );
  }

  function runsWebAssembly() {
    try {
      return Boolean(new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])));
    } catch (_refused) {
      return false;
    }
  }

  function goToLanguage() {
    var asked = new URLSearchParams(location.search).get("lang") || root.lang;
    var addresses = JSON.parse(root.getAttribute("data-languages") || "{}");
    if (asked !== root.lang && typeof addresses[asked] === "string") {
      location.replace(addresses[asked] + location.search + location.hash);
    }
  }

  /** @param {Event} event */
  function onError(event) {
    if (event.target instanceof HTMLScriptElement) root.setAttribute("data-trouble", "network");
  }

  if (!isRecentEnough()) root.setAttribute("data-trouble", "browser");
  else if (!runsWebAssembly()) root.setAttribute("data-trouble", "webassembly");
  else addEventListener("error", onError, true);
  if ("URLSearchParams" in window) goToLanguage();
})();
