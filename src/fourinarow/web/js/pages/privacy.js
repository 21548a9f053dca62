import { startPage } from "../views/masthead.js";

startPage(() => {});
