import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";
import { newName, serverPoints, signIn, signUp, win } from "../support/person.js";

test("two devices merge progress made offline", async (t) => {
  const [devices, name] = [{ easy: new Device(t), normal: new Device(t) }, newName()];
  await signUp(devices.easy, name);
  await signIn(devices.normal, name);
  for (const [level, device] of Object.entries(devices)) {
    const reconnect = device.route("/api/");
    await win(device, level, 1);
    device.closePages();
    reconnect();
    // More than one request can take, and than one answer can bring.
    for (let n = 0; n < 210; n++) device.keep({ [`puzzle:${level}${n}`]: { solved_at: 1 } });
    device.keep({ "daily:2027-03-01": { misses: level.length, hints: 0 } }, level.length);
  }

  for (const device of [devices.easy, devices.normal, devices.easy]) await device.visit("account/");
  for (const device of Object.values(devices)) {
    const count = (kind) => Object.keys(device.records(kind)).length;
    assert.deepEqual(
      [device.page.items("#games").length, count("played"), count("puzzle")],
      [2, 2, 420],
    );
    assert.match(device.page.text("#points"), /^40 points/);
    assert.deepEqual(device.records("daily"), { "2027-03-01": { misses: 6, hints: 0 } });
    assert.ok(device.records("star")["easy:win"] && device.records("star")["normal:win"]);
  }
  assert.equal(await serverPoints(devices.easy, name), 40);
});

test("Safari warns a guest once there is something to lose, until an account has it", async (t) => {
  const device = new Device(t);
  async function warning(vendor = "Apple Computer, Inc.") {
    const page = await device.visit("./", { globals: { navigator: { vendor } } });
    return page.text("#keep-safe");
  }
  assert.equal(await warning(), "");
  device.keep({ "star:tadpole:win": true });
  assert.match(await warning(), /seven days/);
  assert.equal(await warning("Google Inc."), "");
  await signUp(device, newName(), true);
  assert.equal(await warning(), "");
  assert.equal(device.page.text("#star-count"), "★ 1");
});
