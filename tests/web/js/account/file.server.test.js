import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";
import {
  addPlayer,
  call,
  newName,
  PASSWORD,
  serverPoints,
  signIn,
  signUp,
  win,
} from "../support/person.js";
import { restore, save } from "../support/progress-file.js";

const asAccount = (device, method, route, body) =>
  call(device, method, route, body, { "Fourinarow-Account": device.playing.account.id });
const gamesIn = ({ records }) => Object.keys(records).filter((key) => key.startsWith("game:"));

test("an account's file has its games from every device, and its rating", async (t) => {
  const [laptop, phone, name] = [new Device(t), new Device(t), newName()];
  await signUp(laptop, name);
  await signIn(phone, name);
  await win(laptop, "easy", 1);
  await phone.keep({ "tournament:CUP": { code: "CUP", secret: "s", name: "Cup", used_at: 1 } });
  const text = await save(phone);
  const { account, records } = JSON.parse(text);
  assert.deepEqual([account.name, account.points, account.rating.games], [name, 10, 0]);
  assert.deepEqual([gamesIn({ records }).length, records["tournament:CUP"]], [1, undefined]);
  assert.equal(phone.page.text("#keeping [role=alert]"), "The file is in your downloads.");

  const another = new Device(t);
  await signUp(another, newName());
  await restore(another, text, "Add it");
  assert.equal((await (await asAccount(another, "GET", "session")).json()).points, 0);
  assert.match(another.page.notice.text, /Another player already has the points/);
});

test("an account's file goes to that account's profile, and makes no twin", async (t) => {
  const [tablet, phone, name] = [new Device(t), new Device(t), newName()];
  await signUp(tablet, name);
  await win(tablet, "easy", 1);
  const text = await save(tablet);
  await addPlayer(tablet, "Other");
  await restore(tablet, text, "Add it");
  assert.deepEqual([tablet.people.length, tablet.playing.account.name], [2, name]);

  await restore(phone, text);
  const page = await signIn(phone, name);
  assert.deepEqual([phone.people.length, phone.games().length], [1, 1]);
  assert.ok(page.find("#offer").hidden);
});

test("the file of an account that is deleted gives its points to a new one", async (t) => {
  const [device, name] = [new Device(t), newName()];
  await signUp(device, name);
  await win(device, "easy", 1);
  const text = await save(device);
  await device.page.submit("#delete-account", { password: PASSWORD });
  await restore(device, text);
  await signUp(device, name, true);
  assert.equal(await serverPoints(device, name), 10);
});

test("with no network the file has what the device has, and the page says so", async (t) => {
  const device = new Device(t);
  await signUp(device, newName());
  device.route("api/v1");
  await win(device, "easy", 1);
  assert.equal(gamesIn(JSON.parse(await save(device))).length, 1);
  assert.match(device.page.text("#keeping [role=alert]"), /only what is on this device/);
});

test("the server's own download restores, with each game once", async (t) => {
  const [device, guest] = [new Device(t), new Device(t)];
  await signUp(device, newName());
  await win(device, "easy", 1);
  await asAccount(device, "POST", "results", library.results.normal[2]);
  const download = await (await asAccount(device, "GET", "account/data")).text();
  assert.match(await restore(device, download), /nothing new/);
  assert.match(await restore(guest, download), /added to yours\.$/);
  assert.deepEqual([guest.games().length, parseInt(guest.page.text("#points"), 10)], [2, 40]);
});
