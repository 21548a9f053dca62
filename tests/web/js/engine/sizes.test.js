import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";

const NEVER = new AbortController().signal;

test("in WebAssembly, all 36 sizes have the plain grid's rules, scores and look-ahead", async (t) => {
  const page = await new Device(t).start("analysis/?pos=1212121");
  const { loadKernel, Position, scoreOf, chooseMove, LEVELS } = await page.import(
    ...["position", "solver", "opponent", "ladder"].map((name) => `engine/${name}.js`),
  );
  const moveOf = (level, position) =>
    chooseMove(position, LEVELS[level].strategies.at(-1), library.seed, NEVER);
  assert.equal(library.everySize.length, 36);
  for (const { size, moves, scores, sound, expert, steps, winning } of library.everySize) {
    await loadKernel(size);
    let position = Position.from(moves, size);
    for (const [column, score] of Object.entries(scores)) {
      const reply = await scoreOf(position.play(Number(column)), NEVER);
      assert.equal(reply && -reply, score, `${size} ${moves} ${column}`);
    }
    assert.ok(sound.includes(await moveOf("hop-easy", position)), size);
    assert.equal(await moveOf("expert", position), expert, size);
    for (const [legal, column] of steps) {
      assert.deepEqual([...position.columns.filter((each) => position.canPlay(each))], legal, size);
      position = position.play(column);
    }
    const cells = [...position.winningCells].map(({ column, row }) => [column, row]);
    assert.deepEqual([position.isOver, cells], [true, winning], size);
  }
});
