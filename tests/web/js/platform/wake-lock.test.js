import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";

async function screenOf(t, wakeLock) {
  const device = new Device(t);
  const page = await device.open("./", { globals: { navigator: { wakeLock } } });
  const listeners = {};
  page.document.addEventListener = (type, listener) =>
    Object.assign(listeners, { [type]: listener });
  const { keepAwake } = await page.import("platform/wake-lock.js");
  return {
    wait: (...reason) => device.settle(keepAwake(...reason)),
    hide(hidden) {
      page.document.hidden = hidden;
      return device.settle(listeners.visibilitychange());
    },
  };
}

class Locks {
  given = [];
  async request() {
    const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
    this.given.push(lock);
    return lock;
  }
  get held() {
    return this.given.filter(({ released }) => !released).length;
  }
}

test("the screen stays on until the last reason has gone", async (t) => {
  const locks = new Locks();
  const screen = await screenOf(t, locks);
  await Promise.all([screen.wait("lobby", true), screen.wait("game", true)]);
  await screen.wait("lobby", false);
  assert.equal(locks.held, 1);
  await screen.wait("game", false);
  assert.equal(locks.held, 0);
});

test("a page that was hidden takes the lock again", async (t) => {
  const locks = new Locks();
  const screen = await screenOf(t, locks);
  await screen.wait("lobby", true);
  await locks.given[0].release();
  await screen.hide(true);
  assert.equal(locks.held, 0);
  await screen.hide(false);
  assert.equal(locks.held, 1);
});

test("a browser that has no lock, or refuses it, plays on", async (t) => {
  for (const wakeLock of [undefined, { request: () => Promise.reject(new Error("NotAllowed")) }]) {
    const screen = await screenOf(t, wakeLock);
    await screen.wait("lobby", true);
    await screen.wait("lobby", false);
  }
});
