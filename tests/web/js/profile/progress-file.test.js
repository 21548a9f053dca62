import assert from "node:assert/strict";
import { test } from "node:test";
import { textOf } from "../support/data.js";
import { Device } from "../support/device.js";
import { addPlayer } from "../support/person.js";

const SAVED = textOf("fixtures/progress-1.json");
const changed = (fields) => JSON.stringify({ ...JSON.parse(SAVED), ...fields });

/** Gives what the page then says. */
async function restore(page, content, answer) {
  const picker = Object.assign(page.find("#progress-file"), { files: [new Blob([content])] });
  const restored = picker.onchange();
  while (answer && !page.question) await page.device.settle();
  if (answer) await page.answer(answer);
  await restored;
  return page.text("#keeping [role=alert]");
}

async function save(page) {
  await page.tap("#save-progress");
  return JSON.parse(page.download);
}

for (const [kind, mark] of Object.entries({ with: "\ufeff", without: "" })) {
  test(`a file of the first format is restored whole, ${kind} a byte-order mark`, async (t) => {
    const page = await new Device(t).visit("account/");
    assert.match(await restore(page, mark + SAVED.replaceAll("\n", "\r\n")), /added to yours/);
    assert.equal(page.text("#who bdi"), "Younger");
    assert.deepEqual(await save(page), JSON.parse(SAVED));
  });
}

test("somebody else's file is added only on a yes, and only once", async (t) => {
  const device = new Device(t);
  await addPlayer(device, "Elder");
  const page = await device.visit("account/");
  assert.equal(await restore(page, SAVED, "Cancel"), "Nothing was changed.");
  assert.deepEqual(page.items("#games"), []);
  for (const _ of [1, 2]) {
    assert.match(await restore(page, SAVED, "Add it"), /added to yours/);
    assert.deepEqual(
      [page.items("#games").length, page.text("#points")],
      [1, "30 points on this device"],
    );
  }
});

test("a bad file is refused with its reason, and changes nothing", async (t) => {
  const device = new Device(t);
  const page = await device.visit("account/");
  const before = { ...device.storage };
  const damaged = [
    ...["", "null", "[]", "\x89PNG", SAVED.slice(0, -20), Buffer.from(SAVED, "utf16le")],
    ...[{ records: "text" }, { records: [] }, { results: null }].map(changed),
    ...[{ version: null }, { format: "other" }].map(changed),
  ];
  for (const content of damaged) {
    assert.match(await restore(page, changed({ version: 2 })), /newer version/);
    assert.match(await restore(page, content), /not saved progress, or it is damaged/);
  }
  assert.match(await restore(page, " ".repeat(5_000_001)), /over 5 MB/);
  assert.deepEqual({ ...device.storage }, before);
});

test("a file's unreadable records are counted, and the rest are taken", async (t) => {
  const game = { mode: "computer", level: "easy", moves: "44", finished_at: 1 };
  const faults = [
    { finished_at: null },
    { outcome: "toString" },
    { side: "third" },
    { moves: "8" },
  ];
  const good = { "lesson:forks": { at: 1, data: true } };
  const records = {
    ...Object.fromEntries(
      faults.map((fault, n) => [`played:${n}`, { at: 1, data: { ...game, ...fault } }]),
    ),
    "setting:muted": { at: 1, data: true },
    "star:owl:win": null,
    "lesson:undated": { at: -1, data: true },
    ...good,
  };
  const page = await new Device(t).visit("account/");
  const content = changed({ records, results: [null], name: "", picture: "constructor" });
  assert.match(await restore(page, content), /8 records in it could not be read/);
  const saved = await save(page);
  assert.deepEqual([saved.records, saved.results], [good, []]);
  assert.notEqual(saved.picture, "constructor");
});
