import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../../support/device.js";
import { call, everythingOn, newName, PASSWORD, signUp } from "../../support/person.js";

const CODE = /^\d{4} \d{4} \d{4}$/;
const shown = (page) => (page.find("#recovery").hidden ? "" : page.text("#recovery-code"));

test("the code is shown once, and is in no storage", async (t) => {
  const device = new Device(t);
  const page = await signUp(device, newName());
  assert.match(shown(page), CODE);
  const kept = everythingOn(device) + JSON.stringify([device.sessionStorage, page.history.state]);
  assert.ok(!(kept + page.location.href).includes(shown(page)));
  const again = await page.reload();
  assert.deepEqual([shown(again), again.find("#no-code").hidden], ["", false]);
  assert.match(again.text("#no-code span"), /Did you keep/);
  await again.tap("#have-code");
  assert.equal((await again.reload()).find("#no-code").hidden, true);
});

test("the code does not wait for the next child", async (t) => {
  const device = new Device(t);
  const page = await signUp(device, newName());
  for (const leave of [
    () => device.wait(5 * 60_000),
    () => page.tap("#hide-code"),
    () => page.dispatch("pagehide"),
    () => page.find("#who").dispatchEvent(new Event("click")),
  ]) {
    assert.match(shown(page), CODE);
    await leave();
    assert.equal(page.text("#recovery-code"), "");
    await page.submit("#new-code", { password: PASSWORD });
  }
});

test("a new password comes with a new code, and an account with none is offered one", async (t) => {
  const device = new Device(t);
  const page = await signUp(device, newName());
  const [first, change] = [shown(page), { password: PASSWORD, new_password: PASSWORD }];
  await page.submit("#change-password", change);
  assert.match(shown(page), CODE);
  assert.notEqual(shown(page), first);
  const { id } = device.people.find(({ account }) => account).account;
  await call(device, "PUT", "account/password", change, { "Fourinarow-Account": id });
  assert.equal((await page.reload()).find("#no-code").hidden, false);
});

test("over plain HTTP the forms wait for the server's word", async (t) => {
  const device = new Device(t);
  const insecure = { globals: { self: { isSecureContext: false } } };
  assert.equal((await device.start("account/", insecure)).find("#signed-out").hidden, false);
  device.route("api/v1/sign-up", () => Promise.reject(new TypeError()));
  const page = await device.start("account/", insecure);
  assert.equal(page.find("#signed-out").hidden, true);
  assert.match(page.text("#no-passwords"), /cannot be reached/);
});

test("after a lost answer, trying again signs in and shows a code that works", async (t) => {
  const name = newName();
  async function tryTwice(route, form, fields) {
    const device = new Device(t);
    const page = await device.visit("account/");
    const mend = device.route(route, (send) => send().then(() => Promise.reject(new TypeError())));
    await page.submit(form, fields);
    assert.match(page.text(`${form} [role=alert]`), /cannot be reached/);
    mend();
    await page.submit(form, fields);
    assert.match(shown(device.page), CODE);
    return shown(device.page);
  }
  const recovery_code = await tryTwice("api/v1/accounts", "#sign-up", { name, password: PASSWORD });
  await tryTwice("api/v1/recovery", "#recover", {
    name,
    recovery_code,
    new_password: "five reeds",
  });
});
