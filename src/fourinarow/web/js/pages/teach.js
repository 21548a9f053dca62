import { startPage } from "../views/masthead.js";
import { connectTeaching } from "../views/teacher/page.js";

/** @type {import("../views/teacher/grid-cell.js").Coach} */
async function coach(address, signal) {
  const { questionAt } = await import("../modes/whiteboard/questions.js");
  return (await questionAt(address, signal))?.answer(signal);
}

startPage(() => {}, { connect: () => connectTeaching(coach) });
