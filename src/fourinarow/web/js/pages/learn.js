import { drawDiagrams } from "../screen/diagram.js";
import { withKernel } from "../screen/with-kernel.js";
import { showGuide } from "../views/guide.js";
import { startPage } from "../views/masthead.js";

withKernel(drawDiagrams);
startPage(showGuide);
