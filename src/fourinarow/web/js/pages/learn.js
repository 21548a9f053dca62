import { drawDiagrams } from "../diagram.js";
import { startPage } from "../page.js";

drawDiagrams();
startPage();
