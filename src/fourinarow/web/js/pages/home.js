import { connectHome, showHome } from "../views/home.js";
import { startPage } from "../views/masthead.js";

connectHome();
startPage(showHome, { reloadOnUpdate: true });
