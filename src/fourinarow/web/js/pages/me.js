import { summary } from "../records/summary.js";
import { startPage } from "../views/masthead.js";
import { NEEDS as LOOKS_NEEDS, showLooks } from "../views/me/looks.js";

function render() {
  showLooks();
}

startPage(render, { needs: [summary, ...LOOKS_NEEDS] });
