import { textOf } from "./data.js";
import { Device } from "./device.js";

/** A device whose tables are a fixture's. */
export async function deviceWith(t, fixture) {
  const device = new Device(t);
  await device.import();
  device.closePages();
  for (const [name, entries] of Object.entries(JSON.parse(textOf(fixture))))
    device.disk.tables[name] = new Map(entries.map((entry) => [JSON.stringify(entry.key), entry]));
  return device;
}
