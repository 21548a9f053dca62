import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";

const PAUSE_MS = 1200;

test("every lesson explains a wrong try and a right one, and leads to the next", async (t) => {
  const device = new Device(t);
  const { data: lessons } = await device.import("generated/lessons.js");
  let address = "lesson/";
  for (const { title, steps, wordless } of Object.values(lessons)) {
    const page = await device.visit(address);
    assert.equal(page.scene.title, title);
    for (const step of steps) {
      assert.deepEqual([page.moves, page.scene.text], [step.moves, step.asks[0].text]);
      for (const tone of ["bad", "good"]) {
        const tried = step.tries.find(({ view }) => view.tone === tone);
        if (!tried) continue;
        await page.drop(tried.columns[0] + 1);
        assert.deepEqual([page.scene.text, page.scene.marks], [tried.view.text, tried.view.marks]);
        if (tone === "bad") await (wordless ? device.wait(PAUSE_MS) : page.press("Try again"));
      }
      if (step !== steps.at(-1)) await (step.hasReply ? device.wait(PAUSE_MS) : page.press("Next"));
    }
    assert.equal(page.scene.status, "Lesson complete!");
    address = page.scene.actions.at(-1).href;
  }
  assert.match(address, /learn\//);
  assert.deepEqual(Object.keys(device.records("lesson")), Object.keys(lessons));
});

test("one miss gives a clue, and any more ring the answer", async (t) => {
  const page = await new Device(t).start("lesson/?name=seven");
  for (const [words, rings] of [
    [/both outlines/, 0],
    [/in the ring/, 1],
    [/in the ring/, 1],
  ]) {
    await page.drop(7);
    await page.press("Try again");
    assert.match(page.scene.text, words);
    assert.deepEqual([page.marks("line").length, page.marks("play").length], [2, rings]);
  }
});
