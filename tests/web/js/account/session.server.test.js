import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";
import {
  addPlayer,
  choosers,
  everythingOn,
  newName,
  PASSWORD,
  serverPoints,
  sessionOf,
  signIn,
  signOut,
  signUp,
  switchTo,
  tally,
  win,
} from "../support/person.js";

const movesAgainst = async (device, level) => (await device.visit(`play/?opponent=${level}`)).moves;

async function deleteAccount(device, password = PASSWORD) {
  await (await device.visit("account/")).submit("#delete-account", { password });
  return device.page;
}

test("every point reaches the one who played", async (t) => {
  const [device, elder, younger] = [new Device(t), newName(), newName()];
  await signUp(device, elder);
  await win(device, "normal", 1, 1);
  await signOut(device);
  await signUp(device, younger);
  assert.equal(await movesAgainst(device, "normal"), "");

  const reconnect = device.route("/api/");
  await win(device, "easy", 0);
  await switchTo(device, elder);
  assert.equal((await win(device, "normal", 1)).scene.seats[0].name, elder);
  reconnect();
  await signIn(device, elder);
  assert.equal(await serverPoints(device, elder), 30);
  assert.equal(await serverPoints(device, younger), 10);

  device.cookies.delete(`4r${(await sessionOf(device, elder)).id}`);
  assert.ok(!(await device.visit("account/")).find("#expired").hidden);
  await win(device, "normal", 2);
  await switchTo(device, younger);
  await win(device, "easy", 1);
  assert.equal(await serverPoints(device, younger), 20);

  assert.equal((await deleteAccount(device)).text("#points"), "Win points.");
  assert.ok(!everythingOn(device).includes(younger));
  await signIn(device, elder);
  assert.equal(tally(await device.visit("me/"), "Easy"), "000");
  assert.equal(await serverPoints(device, elder), 60);
});

test("signing out offline holds when the network returns", async (t) => {
  const [device, name] = [new Device(t), newName()];
  await signUp(device, name);
  const reconnect = device.route("/api/");
  const page = await signOut(device);
  assert.ok(!page.find("#signed-out").hidden);
  assert.equal((await sessionOf(device, name)).name, name);
  reconnect();
  await page.dispatch("online");
  assert.equal((await sessionOf(device, name)).name, null);
});

test("a child who signs in does not get a guest's unfinished game", async (t) => {
  const device = new Device(t);
  const { moves } = await win(device, "normal", 1, 1);
  await signUp(device, newName(), false);
  assert.equal(await movesAgainst(device, "normal"), "");
  await signOut(device);
  assert.equal(await movesAgainst(device, "normal"), moves);
});

test("a child with only a picture is not the next guest", async (t) => {
  const [device, name] = [new Device(t), newName()];
  await signUp(device, name);
  await addPlayer(device);
  await win(device, "easy", 1);
  await win(device, "normal", 2, 1);
  await switchTo(device, name);
  assert.ok((await device.visit("account/")).find("#offer").hidden);
  assert.match((await signOut(device)).text("#points"), /^0 points/);
  assert.equal(await movesAgainst(device, "normal"), "");
});

for (const [state, leave] of Object.entries({
  "with a win waiting": (tablet) => tablet.route("/api/") && win(tablet, "easy", 1),
  "signed out": signOut,
})) {
  test(`a deleted account leaves a device that is ${state}, and gives a namesake nothing`, async (t) => {
    const [phone, tablet, name] = [new Device(t), new Device(t), newName()];
    await signUp(phone, name);
    await signIn(tablet, name);
    await leave(tablet);
    tablet.closePages();
    await deleteAccount(phone);
    await signUp(phone, name);

    tablet.route("/api/", (send) => send());
    await tablet.visit("account/");
    assert.ok(!everythingOn(tablet).includes(name));
    assert.equal(tablet.page.text("#points"), "0 points on this device");
    const page = await signIn(tablet, name);
    assert.deepEqual([page.find("#offer").hidden, tablet.games()], [true, []]);
    assert.equal(await serverPoints(tablet, name), 0);
  });
}

test("a player changes their password, and needs the new one to delete the account", async (t) => {
  const device = new Device(t);
  const page = await signUp(device, newName());
  const said = (form) => device.page.text(`${form} [role=alert]`);
  const change = (password) =>
    page.submit("#change-password", { password, new_password: "five blue toads" });
  await change("not the password");
  assert.match(said("#change-password"), /password is wrong/);
  await change(PASSWORD);
  assert.match(page.text("#done"), /Your password is changed/);
  await deleteAccount(device);
  assert.match(said("#delete-account"), /password is wrong/);
  assert.match(
    (await deleteAccount(device, "five blue toads")).text("#why-asking"),
    /account is deleted/,
  );
});

test("an account action that fails says why", async (t) => {
  const [device, name] = [new Device(t), newName()];
  await signUp(device, name);
  const guest = await signOut(device);
  for (const [form, reason] of Object.entries({ "#sign-up": /taken/, "#sign-in": /wrong/ })) {
    await guest.submit(form, { name, password: "not the password" });
    assert.match(guest.text(`${form} [role=alert]`), reason);
  }
});

test("a sign-in that cannot be stored says so", async (t) => {
  const device = new Device(t);
  device.fillStorage();
  await (await device.visit("account/")).submit("#sign-up", {
    name: newName(),
    password: PASSWORD,
  });
  assert.match(device.page.text("#sign-up [role=alert]"), /cannot keep you signed in/);
});

test("a player whose sign-in has ended is told once, on whatever page they are", async (t) => {
  const device = new Device(t);
  await signUp(device, newName());
  device.cookies.clear();
  const page = await device.visit("play/?opponent=easy");
  assert.match(page.notice.text, /^You have been signed out/);
  assert.equal((await page.reload()).notice, null);
});

test("a player at a board whose account is deleted is told, and nobody else is opened", async (t) => {
  const [phone, tablet, name] = [new Device(t), new Device(t), newName()];
  await addPlayer(tablet, "Other");
  await signUp(phone, name);
  await signIn(tablet, name);
  await deleteAccount(phone);
  await tablet.visit("play/?opponent=easy");
  assert.match(tablet.page.text("#why-asking"), /Your account has been deleted/);
  assert.deepEqual([tablet.playing.name, tablet.playing.account], ["", null]);
});

test("erased storage finds one account again, and asks among several", async (t) => {
  const [device, one, other] = [new Device(t), newName(), newName()];
  await signUp(device, one);
  await win(device, "easy", 1);
  device.eraseStorage();
  await device.visit("./");
  assert.deepEqual(
    [device.page.text("#who bdi"), device.page.text("#points")],
    [one, "You have 10 points."],
  );

  await addPlayer(device, "Two");
  await signUp(device, other);
  device.eraseStorage();
  assert.equal((await choosers(device)).length, 2);
  assert.match(device.page.text("#why-asking"), /accounts are safe/);
  await switchTo(device, one);
  assert.equal(device.page.text("#points"), "You have 10 points.");
});

test("a sign-up whose answer was lost is found", async (t) => {
  const [device, name] = [new Device(t), newName()];
  device.route("v1/accounts", (send) => send().then(() => null));
  await (await device.visit("account/")).submit("#sign-up", { name, password: PASSWORD });
  await device.visit("./");
  assert.equal(device.page.text("#who bdi"), name);
});
