/**
 * Runs before a page is drawn: goes to the player's language, and names what would stop the game.
 * It is ES5, so that the browsers which it turns away can read it. base.html has the sentences.
 */
// biome-ignore-all lint/complexity/useArrowFunction: ES5
// biome-ignore-all lint/complexity/useOptionalChain: ES5

(function () {
  var root = document.documentElement;
  var addresses = JSON.parse(root.getAttribute("data-languages") || "{}");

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

  /** Such as "Hant" for zh-TW. A browser that is too old knows no scripts. @param {string} tag */
  function scriptOf(tag) {
    try {
      return new Intl.Locale(tag).maximize().script;
    } catch (_unknown) {
      return "";
    }
  }

  /** The one with that code, or else in that language and script. @param {string | null} tag */
  function languageFor(tag) {
    var lower = String(tag).toLowerCase();
    var codes = Object.keys(addresses);
    var exact = codes.filter(function (code) {
      return code.toLowerCase() === lower;
    });
    var near = codes.filter(function (code) {
      if (code.split("-")[0] !== lower.split("-")[0]) return false;
      // Only a tag that names a script needs the tables, which a slow phone is long in loading.
      return !/-[a-z]{4}\b/i.test(code.concat(" ", lower)) || scriptOf(code) === scriptOf(lower);
    });
    return exact[0] || near[0];
  }

  /** Browsers add a bare "zh" after "zh-TW". It does not say that the person reads another script. */
  function browsersLanguages() {
    return navigator.languages.filter(function (tag, index, tags) {
      return !tags.slice(0, index).some(function (earlier) {
        return earlier.split("-")[0] === tag;
      });
    });
  }

  /** As account/language.js stores it. With storage blocked, a language lasts for the visit. */
  function profilesLanguage() {
    try {
      return localStorage.getItem("fourinarow-language");
    } catch (_blocked) {
      return document.referrer.indexOf(location.origin) === 0 ? root.lang : null;
    }
  }

  /** `missing` is from the service worker, and names a language that cannot be had just now. */
  function goToLanguage() {
    var url = new URL(location.href);
    var asked = languageFor(url.searchParams.get("lang"));
    var missing = url.searchParams.get("missing");
    var own = [profilesLanguage()].concat(browsersLanguages()).map(languageFor).filter(Boolean)[0];
    var wanted = (asked !== missing && asked) || own || root.lang;
    if (wanted !== root.lang && wanted !== missing) {
      stop(); // so that nothing is drawn in the wrong language
      location.replace(addresses[wanted] + url.search + url.hash);
    } else if (asked || missing) {
      if (asked === root.lang) root.setAttribute("data-asked", "");
      if (missing === (asked || own)) root.setAttribute("data-missing", "");
      url.searchParams.delete("lang");
      url.searchParams.delete("missing");
      history.replaceState(history.state, "", url);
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
