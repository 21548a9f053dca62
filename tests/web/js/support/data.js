/** What the tests are given from outside. */

import { readFileSync } from "node:fs";

/** The text of a file, by its path under tests/. */
export const textOf = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");

/** See ../library.py. */
export const library = JSON.parse(readFileSync(process.env.LIBRARY, "utf8"));
