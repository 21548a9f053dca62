import { connectLessons } from "../modes/lesson.js";
import { drawDiagrams } from "../screen/diagram.js";
import { startPage } from "../views/masthead.js";

drawDiagrams();
connectLessons();
startPage();
