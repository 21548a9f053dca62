import { startPage } from "../views/masthead.js";
import { connectPond, showPond } from "../views/pond-map.js";

connectPond();
startPage(showPond, { reloadOnUpdate: true });
