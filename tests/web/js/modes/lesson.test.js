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
      assert.deepEqual([page.moves, page.scene.text], [step.moves, step.task]);
      if (step.wrong) {
        const isWrong = (key) =>
          !step.answers.includes(key) && page.scene.position.canPlay(key - 1);
        await page.drop([..."1234567"].find(isWrong));
        assert.equal(page.scene.text, step.wrong);
        await (wordless ? device.wait(PAUSE_MS) : page.press("Try again"));
      }
      await page.drop(step.answers[0]);
      assert.equal(page.scene.text, step.right || step.task);
      if (step !== steps.at(-1)) await (step.reply ? device.wait(PAUSE_MS) : page.press("Next"));
    }
    assert.equal(page.scene.status, "Lesson complete!");
    address = page.scene.actions.at(-1).href;
  }
  assert.match(address, /learn\//);
  assert.deepEqual(Object.keys(device.records("lesson")), Object.keys(lessons));
});

test("two misses show the answer", async (t) => {
  const page = await new Device(t).start("lesson/?name=seven");
  assert.equal(page.marks("part").length, 4);
  for (const shown of [0, 1]) {
    await page.drop(7);
    await page.press("Try again");
    assert.equal(page.marks("advised").length, shown);
  }
});

test("dots show who gets each hole", async (t) => {
  const page = await new Device(t).start("lesson/?name=rows");
  const colours = page.marks("fate").map(({ colour }) => colour);
  assert.deepEqual(colours, ["red", "amber", "red", "amber", "amber"]);
});
