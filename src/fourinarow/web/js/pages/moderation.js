import { startPage } from "../views/masthead.js";
import { connectModeration, showModeration } from "../views/moderation/page.js";

startPage(() => showModeration(), { connect: connectModeration });
