import { t } from "../platform/messages.js";
import { finishedLessons } from "../profile/progress.js";
import { drawDiagrams } from "../screen/diagram.js";
import { withKernel } from "../screen/with-kernel.js";
import { startPage } from "../views/masthead.js";

withKernel(drawDiagrams);
startPage(() => {
  for (const link of document.querySelectorAll("a")) {
    const { lesson } = link.dataset;
    if (lesson && finishedLessons.read(lesson)) link.textContent = t("Done ✓ Try it again");
  }
});
