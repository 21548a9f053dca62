import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../../support/device.js";

/** Best first. Those on the same points share a rank. */
function finished(format, ...points) {
  const standings = points.map((each) => ({ points: each, rank: points.indexOf(each) + 1 }));
  return { format, state: "finished", players: points.length, placed: points.length, standings };
}

const load = (t) => new Device(t).import("views/tournament/standings.js");

test("the standings are the top ten places, with nobody on no points", async (t) => {
  const { topOfTable } = await load(t);
  for (const format of ["arena", "knockout", "swiss"]) {
    assert.equal(topOfTable(finished(format, 4, 2, 0, 0)).length, 2);
    assert.equal(topOfTable(finished(format, 0, 0)).length, 0);
    assert.equal(topOfTable(finished(format, ...Array(14).fill(2), 1, 0)).length, 14);
  }
});

test("only the better half is listed, but everybody in a medal's place is", async (t) => {
  const { topOfTable, medallists } = await load(t);
  assert.equal(topOfTable(finished("swiss", 8, 7, 6, 5, 4, 3, 2, 1)).length, 4);
  for (const shown of [topOfTable, medallists]) {
    assert.equal(shown(finished("swiss", 6, 4, 3, 3, 2)).length, 4);
    assert.equal(shown(finished("swiss", 6, 4, 3, 2, 1)).length, 3);
    assert.equal(shown(finished("swiss", 2, 0)).length, 1);
  }
});

test("everybody who ties for a medal has one, and more are asked for if the list ends there", async (t) => {
  const { medallists, isPodiumCutShort } = await load(t);
  const view = finished("swiss", 6, ...Array(9).fill(4));
  assert.equal(medallists(view).length, 10);
  assert.equal(medallists(finished("arena", 2, 0, 0)).length, 1);
  assert.equal(isPodiumCutShort(view), false);
  assert.equal(isPodiumCutShort({ ...view, players: 28 }), true);
});
