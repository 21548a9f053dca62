/** All that a person has, as a file. docs/develop/formats.md describes it. */

import { reading } from "../platform/database.js";
import { rowsOf } from "../records/store.js";
import { me } from "./profiles.js";

export async function progressFile() {
  const { id, name, picture } = me();
  const rows = await reading((tx) => rowsOf(tx, id));
  const records = rows.map(({ key, at, data, local }) => ({ key, at, data, local }));
  return { format: "fourinarow-progress", version: 2, name, picture, records };
}
