import { startPage } from "../views/masthead.js";
import { connectTeaching } from "../views/teacher/page.js";

/** @type {import("../views/teacher/grid-cell.js").Coach} */
const coach = async (...miss) =>
  (await import("../modes/whiteboard/questions.js")).explainMiss(...miss);

startPage(() => {}, { connect: () => connectTeaching(coach) });
