/** Put records of formats 1 and 2 on a device, as their pages did. */

import { textOf } from "./data.js";

/** By their keys after the prefix. Format 1 had no `at`. */
export function leave(device, records, at) {
  for (const [key, data] of Object.entries(records))
    device.storage[`fourinarow:${key}`] = JSON.stringify({ version: 1, data, at });
  return device;
}

export function load(device, file, change = (text) => text) {
  for (const [key, record] of Object.entries(JSON.parse(change(textOf(`fixtures/${file}`)))))
    device.storage[key] = JSON.stringify(record);
  return device;
}

export const oldKeys = (device) =>
  Object.keys(device.storage).filter((key) => key.startsWith("fourinarow:"));

/** The keys of a person's games that were not cleared away, oldest first, after "game:". */
export const gameIds = (device, person) =>
  Object.entries(device.records("game", person)).flatMap(([id, { result }]) =>
    result?.by === "aborted" ? [] : [id],
  );
