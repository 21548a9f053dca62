/** What the host can do to the server of a `*.host.test.js`. */

import { execFileSync } from "node:child_process";
import { backup, DatabaseSync } from "node:sqlite";

const { DATABASE, PYTHON } = process.env;
const BACKUP = `${DATABASE}.backup`;

async function copy(from, to) {
  const source = new DatabaseSync(from, { timeout: 10_000 });
  await backup(source, to, { rate: 1e6 });
  source.close();
}

export const backUp = () => copy(DATABASE, BACKUP);
export const restore = () => copy(BACKUP, DATABASE);

export const admin = (...words) =>
  execFileSync(PYTHON, ["-m", "fourinarow", "admin", ...words, "--database", DATABASE], {
    encoding: "utf8",
  });
