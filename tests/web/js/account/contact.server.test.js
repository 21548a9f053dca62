import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";
import {
  keepWin,
  localWin,
  newName,
  serverPoints,
  signIn,
  signOut,
  signUp,
  tally,
  win,
} from "../support/person.js";
import { SITE } from "../support/site.js";

const POSTING = `POST ${SITE}api/v1/account/progress`;

async function signedUp(t) {
  const [device, name] = [new Device(t), newName()];
  await signUp(device, name);
  return [device, name];
}

const later = (code, values, seconds) => () =>
  Response.json(
    { detail: "Later.", code, values },
    { status: 503, headers: { "Retry-After": seconds } },
  );

test("a win is recorded as soon as it is played, and new stars are told in place of that", async (t) => {
  const [device, name] = await signedUp(t);
  assert.ok(!(await win(device, "easy", 1)).scene.note.includes("Recorded."));
  assert.equal(await serverPoints(device, name), 10);
  await keepWin(device, "normal", 1);
  assert.equal((await win(device, "normal", 2)).scene.note[0], "Recorded.");
});

test("a refusal or an unknown revision holds up nothing else", async (t) => {
  const [device, player] = await signedUp(t);
  await keepWin(device, "easy", 0, {}, { seed: 12345 });
  await keepWin(device, "easy", 1, {}, { revision: 99 });
  await device.keep({ "game:damaged": localWin({ moves: "1111111" }) });
  await keepWin(device, "easy", 2);
  const page = await device.visit("me/");
  assert.equal(page.items("#games").filter((words) => /Not counted/.test(words)).length, 2);
  assert.match(page.text("#outbox"), /1 game waiting to be sent. This server does/);
  assert.match(page.notice.text, /^One of your games does not count/);
  assert.equal(await serverPoints(device, player), 10);
  assert.equal((await page.reload()).notice, null);
});

test("a device waits as long as the server asks", async (t) => {
  const [device, player] = await signedUp(t);
  await keepWin(device, "easy", 1);
  const mend = device.route(POSTING, later("unknown_level", { level: "easy" }, 3600));
  const page = await device.visit("me/");
  mend();
  assert.match(page.text("#outbox"), /does not know that opponent yet/);
  await device.wait(3_599_000);
  assert.equal(await serverPoints(device, player), 0);
  await device.wait(1_000);
  assert.equal(await serverPoints(device, player), 10);
  assert.ok(page.find("#outbox").hidden);
});

test("on a shared tablet a game waits for its own player", async (t) => {
  const [[device, name], other] = [await signedUp(t), newName()];
  device.cookies.clear(); // as when a sign-in expires
  await win(device, "easy", 1);
  assert.match((await device.visit("./")).text("#outbox"), /[Ss]ign in again/);

  const theirs = await signUp(device, other);
  assert.match(theirs.text("#outbox"), /Another player has 1 game waiting/);
  assert.ok(theirs.text("#outbox").includes(`${name} needs to sign in again`));
  assert.ok(theirs.find("#offer").hidden);
  assert.equal(await serverPoints(device, other), 0);
  await signOut(device);
  const mine = await signIn(device, name);
  assert.equal(tally(await device.visit("me/"), "Easy"), "100");
  assert.ok(mine.find("#outbox").hidden);
  assert.equal(await serverPoints(device, name), 10);
});

test("a win shows once while its answer is on the way or lost", async (t) => {
  async function assertOneWin() {
    const page = await device.visit("me/");
    assert.deepEqual([tally(page, "Easy"), page.items("#games").length], ["100", 1]);
    assert.equal(page.text("#total-points b"), "10");
    return page;
  }
  const [device, name] = await signedUp(t);
  const hang = (send) => send().then(() => null);
  const lose = (send) => send().then(() => Promise.reject(new TypeError("Failed to fetch")));

  const game = await win(device, "easy", 1, 1);
  const mend = device.route(POSTING, hang);
  await game.playOut(library.results.easy[1].moves);
  assert.equal(game.scene.seats[0].detail, "10 points");
  assert.equal(await serverPoints(device, name), 10);
  for (const answer of [hang, lose, later("busy", {}, 0), later("busy", {}, 0)]) {
    device.route(POSTING, answer);
    assert.match((await assertOneWin()).text("#outbox"), /1 game waiting/);
  }
  mend();
  assert.ok((await assertOneWin()).find("#outbox").hidden);
  assert.equal(await serverPoints(device, name), 10);
});

test("giving up a ranked game is a loss in a guest's history, and in an account's", async (t) => {
  for (const device of [new Device(t), (await signedUp(t))[0]]) {
    const game = await device.visit("play/?opponent=easy");
    await game.move(4);
    await game.press("New game");
    await game.answer("Give up");
    const page = await device.visit("me/");
    assert.match(page.items("#games").join("\n"), /^Gave up against.*$/);
    assert.equal(tally(page, "Easy"), "001");
  }
});
