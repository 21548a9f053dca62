import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";
import {
  addPlayer,
  localWin,
  many,
  newName,
  serverPoints,
  signIn,
  signUp,
  win,
} from "../support/person.js";

async function twoDevices(t) {
  const [laptop, phone, name] = [new Device(t), new Device(t), newName()];
  await signUp(laptop, name);
  await signIn(phone, name);
  return [laptop, phone, name];
}

const shared = (device) =>
  device.rows().flatMap(({ key, data }) => (/^(setting|match):/.test(key) ? [] : [[key, data]]));

test("two devices merge what was played offline, into one order", async (t) => {
  const [easy, normal, name] = await twoDevices(t);
  for (const [level, device] of Object.entries({ easy, normal })) {
    const reconnect = device.route("/api/");
    await win(device, level, 1);
    device.closePages();
    reconnect();
    // More than one request can take, and than one answer can bring.
    await device.keep(many(210, `game:${level}`, localWin()));
    await device.keep({ "daily:2027-03-01": { misses: level.length, hints: 0 } });
  }

  for (const device of [easy, normal, easy]) await device.visit("./");
  for (const device of [easy, normal]) {
    assert.equal(device.games().length, 422);
    assert.equal(device.page.text("#points"), "You have 40 points.");
    assert.equal(device.page.text("#star-count"), "4 stars");
  }
  assert.deepEqual(shared(easy), shared(normal));
  assert.equal(await serverPoints(easy, name), 40);
});

test("an unfinished game is played on elsewhere, and is then over everywhere", async (t) => {
  const [laptop, phone] = await twoDevices(t);
  await win(laptop, "normal", 1, 1);
  assert.equal((await laptop.visit("./")).text("#play-word"), "Continue");
  assert.equal((await phone.visit("./")).text("#play-word"), "Continue");
  await win(phone, "normal", 1);
  const home = await laptop.visit("./");
  assert.deepEqual(
    [home.text("#play-word"), home.text("#points")],
    ["Play", "You have 30 points."],
  );
  assert.equal(laptop.games().length, 1);
});

test("a person's picture and language follow them, and the names in Two players do not", async (t) => {
  const [laptop, phone, name] = [new Device(t), new Device(t), newName()];
  await addPlayer(laptop, "One");
  await signUp(laptop, name);
  const match = {
    id: "m",
    names: ["Left", "Right"],
    colours: "classic",
    next: "turns",
    starter: 0,
  };
  await laptop.keep({ "match:current": match });
  await (await laptop.visit("play/?opponent=guests")).drop(1212121);
  assert.match((await laptop.visit("me/")).text("#games"), /^Left beat Right/);
  await laptop.keep({ "choice:language": "en" });
  await laptop.visit("./");

  await signIn(phone, name);
  assert.match((await phone.visit("me/")).text("#games"), /^Red beat Amber/);
  assert.equal(phone.playing.picture, laptop.playing.picture);
  assert.equal(phone.storage["fourinarow-language"], "en");
});

test("what could not be stored is fetched again", async (t) => {
  const [laptop, phone] = await twoDevices(t);
  await win(laptop, "easy", 1);
  phone.fillStorage();
  await phone.visit("./");
  assert.deepEqual(phone.games(), []);
  phone.disk.isFull = false;
  await phone.wait(2_000);
  assert.equal(phone.page.text("#points"), "You have 10 points.");
});

test("Safari warns a guest once there is something to lose, until an account has it", async (t) => {
  const device = new Device(t);
  async function warning(vendor = "Apple Computer, Inc.") {
    const page = await device.visit("./", { globals: { navigator: { vendor } } });
    return page.text("#keep-safe");
  }
  assert.equal(await warning(), "");
  await device.keep({ "star:tadpole:win": true });
  assert.match(await warning(), /seven days/);
  assert.equal(await warning("Google Inc."), "");
  await signUp(device, newName(), true);
  assert.equal(await warning(), "");
  assert.equal(device.page.text("#star-count"), "1 star");
});
