import assert from "node:assert/strict";
import { test } from "node:test";
import { library, textOf } from "../support/data.js";
import { Device } from "../support/device.js";

/** What the paste box makes of a text: the `moves` on the board, or a `complaint`. */
async function reader(t) {
  const page = await new Device(t).start("analysis/");
  const { readGame, complaintAbout } = await page.import("engine/notation.js");
  return (text) => {
    try {
      const { line, shown } = readGame(text);
      return { moves: line.after(shown).moves };
    } catch (error) {
      return { complaint: complaintAbout(error) };
    }
  };
}

test("the page reads the table of cases as Python does", async (t) => {
  const read = await reader(t);
  const cases = ["notations", "move-lists"].flatMap((name) =>
    JSON.parse(textOf(`cases/${name}.json`)),
  );
  for (const { why, text, moves, error } of cases) {
    const found = read(text);
    assert.equal(found.moves, moves, why);
    if (error && !found.complaint.includes("a picture")) {
      const cause = error.split(",")[0].replace("is 0:", "is 0, but");
      assert.ok(found.complaint.toLowerCase().includes(cause), `${why}: ${found.complaint}`);
    }
  }
});

test("the page and Python agree on thousands of messy texts", async (t) => {
  const read = await reader(t);
  const differing = library.pastes.filter(([text, moves]) => (read(text).moves ?? null) !== moves);
  assert.deepEqual(differing, []);
});

test("a grid is named as a picture", async (t) => {
  const read = await reader(t);
  for (const text of ["⚪⚪⚪🔴⚪⚪⚪\n1234567", ". . . . . . .\n. . . X . . ."]) {
    assert.match(read(text).complaint, /a picture of a board/);
  }
});
