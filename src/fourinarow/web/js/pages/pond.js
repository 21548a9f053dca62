import { summary } from "../records/summary.js";
import { startPage } from "../views/masthead.js";
import { connectPond, showPond } from "../views/pond-map.js";

startPage(showPond, { needs: [summary], connect: connectPond, reloadOnUpdate: true });
