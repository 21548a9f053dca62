import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../../support/device.js";

const POLL_MS = 1500;

const primary = ({ scene }) => scene.actions.find((action) => action.primary).label;
const ticks = ({ scene }) => scene.columnNotes.flatMap(({ isBest }, at) => (isBest ? at + 1 : []));
const bars = ({ scene }) => scene.columnNotes.map(({ text }) => text || 0).join("");

/** A teacher's device, their class's code, and what casts a pupil's vote. */
async function newClass(t) {
  const [device, tablet] = [new Device(t), new Device(t)];
  const { call } = await device.import("platform/api.js");
  const form = {
    name: `Teacher ${crypto.randomUUID().slice(0, 8).replace(/\D/g, "7")}`,
    password: "four green frogs",
  };
  const { id } = await call("POST", "accounts", form, { account: "none" });
  const made = await call("POST", "classes", { name: "Year 4", pupils: ["Amy"] }, { account: id });
  await device.visit("./");
  const [amy, pupil] = [made.pupils[0], await tablet.import("platform/api.js")];
  await pupil.call("POST", `classes/${made.code}/session`, {
    pupil: amy.id,
    pictures: amy.pictures,
  });
  const asked = async () => (await pupil.call("GET", "account/class")).vote;
  const cast = async (ballot) =>
    pupil.call("PUT", `account/class/vote/${(await asked()).id}`, ballot);
  return { device, address: `class/whiteboard/?code=${made.code}`, asked, cast };
}

test("one button leads through the vote to the answer, and a reload keeps the vote", async (t) => {
  const { device, address, asked, cast } = await newClass(t);
  let page = await device.visit(`${address}&lesson=double&pos=4455`);
  await page.press(primary(page));
  assert.match(page.scene.note[0], /0 votes so far/);
  await cast({ column: 3 });
  await cast({ column: 1, is_partner: true });
  await device.wait(POLL_MS);
  page = await page.reload();
  assert.deepEqual(
    [page.scene.note, bars(page), primary(page)],
    [["Vote on your tablets!\n2 votes so far"], "0000000", "Show the votes"],
  );

  await page.drop(3);
  assert.equal(page.scene.tone, undefined);
  await page.press("Show the votes");
  assert.deepEqual([page.moves, bars(page), ticks(page)], ["4455", "1010000", []]);
  await page.press(primary(page));
  assert.deepEqual([ticks(page), page.marks("play").length], [[3, 6], 1]);
  await page.drop(1);
  assert.equal(page.scene.tone, "bad");
  await page.press("Undo");
  await page.press(primary(page));
  assert.deepEqual([page.moves, bars(page), await asked()], ["4435344412", "0000000", null]);

  await page.drop(12);
  await page.press("Ask the class");
  page = await page.reload();
  assert.deepEqual([page.moves, primary(page)], ["443534441212", "Show the votes"]);
});

test("with no connection a puzzle, a wordless lesson and any position hide a true answer", async (t) => {
  const device = new Device(t);
  device.route("/api/");
  for (const [query, question, right] of [
    ["idea=double&pos=4542444453323225", /Win in 2 moves/, null],
    ["lesson=four", /Where would you play/, [4]],
    ["pos=&idea=block", /You are red/, [4]],
    ["pos=1212121&size=6x5", /You are red/, [1]],
  ]) {
    const page = await device.visit(`class/whiteboard/?code=NOSUCH22&${query}`);
    assert.match(page.scene.status, question);
    assert.deepEqual([page.marks("play"), ticks(page)], [[], []]);
    await page.press("Ask the class");
    assert.match(page.notice.text, /cannot be reached/);
    await page.press("Show the answer");
    assert.ok(ticks(page).includes(page.marks("play")[0].column + 1));
    if (right) assert.deepEqual(ticks(page), right);
  }
});

test("a miss in a lesson, a puzzle or a game is explained, with a ring on the right move", async (t) => {
  const device = new Device(t);
  const page = await device.visit("class/whiteboard/?lesson=four");
  const { explainMiss } = await page.import("modes/whiteboard/questions.js");
  for (const [address, column, words] of [
    [{ lesson: "hidden", pos: "224455" }, 6, /^You could have made four! Play column 3\.$/],
    [{ idea: "double", pos: "4542444453323225" }, 6, /two threats/],
    [{ pos: "12121" }, 6, /Play column 1\. It blocks/],
  ]) {
    const { text, marks } = await explainMiss(address, column, new AbortController().signal);
    assert.match(text, words);
    assert.equal(marks.filter(({ kind }) => kind === "play").length, 1);
  }
});
