import { isPupil } from "../account/profiles.js";
import { connectHome, HOME_NEEDS, showHome } from "../views/home.js";
import { startPage } from "../views/masthead.js";
import { watchOnlineGames } from "../views/watch-online-games.js";

/** @type {typeof import("../views/class/home.js") | undefined} */
let forPupil;

const pupilsPart = {
  async load() {
    if (!isPupil()) return;
    forPupil = await import("../views/class/home.js").catch(() => {
      throw new Error("A pupil's Home did not load", { cause: "module" });
    });
    await Promise.all(forPupil.NEEDS.map((need) => need.load()));
  },
};

function render() {
  forPupil?.showPraise();
  showHome(forPupil?.firstThings() ?? []);
}

/** @param {() => void} show */
function connect(show) {
  connectHome();
  (forPupil?.connect ?? watchOnlineGames)(show);
}

startPage(render, { needs: [...HOME_NEEDS, pupilsPart], connect, reloadOnUpdate: true });
