import { startPage } from "../views/masthead.js";
import { connectTeaching } from "../views/teacher/page.js";

startPage(() => {}, { connect: connectTeaching });
