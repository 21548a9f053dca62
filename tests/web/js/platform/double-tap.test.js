import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";
import { Element } from "../support/elements.js";

/** One that is in whatever matches this selector. */
function within(selector) {
  const element = new Element();
  element.closest = (wanted) => (wanted.split(", ").includes(selector) ? element : null);
  return element;
}

/** Gives a function that taps at a time, in milliseconds, and says whether the tap counted. */
async function guardedPage(device) {
  let onClick;
  const addEventListener = (_, listener) => {
    onClick = listener;
  };
  const page = await device.open("./", { globals: { addEventListener } });
  (await page.import("platform/double-tap.js")).guardAgainstDoubleTaps();
  return (timeStamp, fields) => {
    let counts = true;
    const stop = () => {
      counts = false;
    };
    const tap = { timeStamp, detail: 1, clientX: 100, clientY: 100, target: within("button") };
    onClick({ ...tap, preventDefault() {}, stopImmediatePropagation: stop, ...fields });
    return counts;
  };
}

test("a second tap on the same spot is dropped, and a later one counts", async (t) => {
  const tap = await guardedPage(new Device(t));
  assert.deepEqual([tap(0), tap(150, { clientX: 117 }), tap(400)], [true, false, true]);
});

test("a whole column of the board is one spot, and the next column is another", async (t) => {
  const tap = await guardedPage(new Device(t));
  const [target, next] = [within(".columns button"), within(".columns button")];
  const taps = [
    tap(0, { target }),
    tap(100, { target, clientY: 250 }),
    tap(200, { target: next, clientX: 132 }),
  ];
  assert.deepEqual(taps, [true, false, true]);
});

test("the guard holds from one page to the next", async (t) => {
  const device = new Device(t);
  (await guardedPage(device))(0);
  assert.equal((await guardedPage(device))(150), false);
});

for (const [kind, fields] of Object.entries({
  elsewhere: { clientX: 150 },
  "by the keyboard": { detail: 0 },
  "in a text box": { target: within("input") },
})) {
  test(`a quick tap ${kind} counts`, async (t) => {
    const tap = await guardedPage(new Device(t));
    assert.deepEqual([tap(0), tap(150, fields)], [true, true]);
  });
}

test("quick taps on a button that repeats all count, unless it has just come under the finger", async (t) => {
  const [tap, forward] = [await guardedPage(new Device(t)), { target: within("[data-repeats]") }];
  const taps = [tap(0), tap(150, forward), tap(1000, forward), tap(1150, forward)];
  assert.deepEqual(taps, [true, false, true, true]);
});
