import { summary } from "../records/summary.js";
import { startPage } from "../views/masthead.js";

function render() {}

startPage(render, { needs: [summary] });
