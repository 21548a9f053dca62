import { loadKernel } from "../engine/position.js";
import { finishedLessons } from "../records/progress.js";
import { drawDiagrams } from "../screen/diagram.js";
import { showGuide } from "../views/guide.js";
import { startPage } from "../views/masthead.js";

startPage(showGuide, { needs: [finishedLessons, { load: loadKernel }], connect: drawDiagrams });
