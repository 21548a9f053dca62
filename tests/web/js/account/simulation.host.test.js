/** People come and go on several devices, through the real pages and a real server, while things go wrong. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { library } from "../support/data.js";
import { Device } from "../support/device.js";
import { backUp, restore } from "../support/host.js";
import {
  keepOffered,
  newName,
  PASSWORD,
  serverPoints,
  signIn,
  signOut,
  signUp,
  switchTo,
  win,
} from "../support/person.js";

const SEEDS = (process.env.SEEDS ?? "1").split(" ").map(Number);
const STEPS = Number(process.env.STEPS ?? 80);
const [PEOPLE, DEVICES] = [4, 3];
const YEAR_MS = 365 * 86_400_000;

/** Lehmer's generator. It gives a whole number below its argument. */
function dice(seed) {
  let state = seed * 1_000_003;
  return (count) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
}

const gameRows = (device) =>
  device.disk.values("records").filter(({ key }) => key.startsWith("game:"));
const profileOf = (device, { name }) => device.people.find(({ account }) => account?.name === name);

class World {
  /** Who really played each game, by its key. */
  players = new Map();
  /** The games whose last copy on any device was erased. */
  mayBeLost = new Set();
  deleted = [];
  /** What reconnects each device that is offline. */
  offline = new Map();
  clocks = new Map();
  wins = 0;

  constructor(t, seed) {
    this.roll = dice(seed);
    this.devices = Array.from({ length: DEVICES }, () => new Device(t));
    this.people = Array.from({ length: PEOPLE }, () => ({ name: newName() }));
  }

  pick = (list) => list[this.roll(list.length)];

  reconnect(device) {
    this.offline.get(device)?.();
    this.offline.delete(device);
  }

  /** They sign in if they must, and keep those of a guest's games that they played. */
  async signIn(device, person) {
    this.reconnect(device);
    await this.becomeGuest(device);
    const page = await signIn(device, person.name);
    if (!page.find("#offer-dialog").open) return;
    const lines = (await page.import("account/offer.js")).offered.value;
    await keepOffered(page, (_, index) => this.players.get(lines[index].keys[0]) === person);
  }

  async becomeGuest(device) {
    await device.visit("./");
    if (device.playing.account) await signOut(device);
  }

  /** As themselves where the device knows them, and otherwise as a guest. */
  async sitDown(device, person) {
    await device.visit("./");
    if (profileOf(device, person)) await switchTo(device, person.name);
    else await this.becomeGuest(device);
  }

  async play(device, person) {
    await this.sitDown(device, person);
    const known = new Set(gameRows(device).map(({ key }) => key));
    if (this.roll(3) && this.wins < library.results.easy.length)
      await win(device, "easy", this.wins++);
    else {
      const page = await device.visit("play/?opponent=guests");
      await page.drop(1212121);
      await page.press("Undo");
      await page.drop(72);
    }
    const fresh = gameRows(device).filter(({ key }) => !known.has(key) && !this.players.has(key));
    assert.equal(fresh.length, 1);
    this.players.set(fresh[0].key, person);
  }

  erase(device) {
    const others = this.devices.filter((each) => each !== device).flatMap(gameRows);
    for (const { key } of gameRows(device))
      if (!others.some((row) => row.key === key)) this.mayBeLost.add(key);
    device.eraseStorage();
  }

  async deleteAccount(device, person) {
    await this.signIn(device, person);
    await (await device.visit("account/")).submit("#delete-account", { password: PASSWORD });
    this.people.splice(this.people.indexOf(person), 1);
    this.deleted.push(person);
    await backUp(); // An older one would bring the account back.
  }

  /** The rare things happen at set times, so that every run has them. */
  async step(number) {
    const [device, person] = [this.pick(this.devices), this.pick(this.people)];
    device.setTime(new Date(this.clocks.get(device) ?? 1_800_000_000_000).toISOString());
    const isAt = (...shares) => shares.some((share) => number === Math.floor(share * STEPS));
    const chance = this.roll(10);
    if (isAt(0.2, 0.65)) await backUp();
    else if (isAt(0.4, 0.9)) await restore();
    else if (isAt(0.3, 0.75)) this.erase(device);
    else if (isAt(0.55)) await this.deleteAccount(device, person);
    else if (chance < 6) await this.play(device, person);
    else if (chance < 8) await this.signIn(device, person);
    else if (chance < 9)
      this.clocks.set(device, 1_800_000_000_000 + (this.roll(41) - 20) * YEAR_MS);
    else if (this.offline.has(device)) this.reconnect(device);
    else this.offline.set(device, device.route("/api/", this.roll(2) ? undefined : loseAnswer));
    device.closePages();
    for (const { key } of gameRows(device)) this.mayBeLost.delete(key);
  }
}

const loseAnswer = (send) => send().then(() => Promise.reject(new TypeError("Failed to fetch")));

for (const seed of SEEDS) {
  test(`with seed ${seed}, every game ends with its player, once, and the same everywhere`, async (t) => {
    const world = new World(t, seed);
    const { devices, people, players, mayBeLost } = world;
    for (const person of people) {
      const device = world.pick(devices);
      await world.becomeGuest(device);
      await signUp(device, person.name);
    }
    for (let number = 0; number < STEPS; number++) await world.step(number);

    for (const device of devices) for (const person of people) await world.signIn(device, person);
    for (const device of devices)
      for (const person of people) {
        await switchTo(device, person.name);
        if (device.playing.account.expired) await world.signIn(device, person);
      }

    let found = 0;
    for (const person of people) {
      const [first, ...others] = devices.map((device) => {
        const profile = profileOf(device, person);
        const rows = device.rows(profile).filter(({ key }) => key.startsWith("game:"));
        const { points, stars, results, standing } = device.disk.get("summaries", profile.id);
        const games = rows.map(({ key, order, data, unsent }) => ({ key, order, data, unsent }));
        return { games, points, stars, results, standing };
      });
      for (const other of others) assert.deepEqual(other, first);
      const held = first.games.map(({ key }) => key);
      const played = [...players.keys()].filter((key) => players.get(key) === person);
      const due = played.filter((key) => held.includes(key) || !mayBeLost.has(key));
      assert.deepEqual(held.toSorted(), due.sort());
      const points = 10 * first.games.filter(({ data }) => data.mode === "computer").length;
      assert.deepEqual(
        [first.points, await serverPoints(devices[0], person.name)],
        [points, points],
      );
      found += held.length;
    }
    assert.ok(found >= STEPS / 5, `only ${found} games were left to check`);
    t.diagnostic(`${players.size} games played, ${found} held by the ${people.length} who stayed`);
    for (const device of devices) assert.equal(profileOf(device, world.deleted[0]), undefined);
  });
}
