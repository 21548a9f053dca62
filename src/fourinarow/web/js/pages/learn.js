import { connectLessons } from "../coach/lessons.js";
import { drawDiagrams } from "../diagram.js";
import { startPage } from "../page.js";

drawDiagrams();
connectLessons();
startPage();
