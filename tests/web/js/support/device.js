/**
 * A browser with nothing stored, whose clock stands still until the test moves it.
 *
 *     const { Position } = await new Device(t).import("engine/position.js");
 *     const page = await new Device(t).start("play/?opponent=easy");
 */

import assert from "node:assert/strict";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Storage } from "./elements.js";
import { Disk } from "./indexed-db.js";
import { Page } from "./page.js";
import { ask, fileAt, SITE } from "./site.js";

/** The tests whose clocks are held. Their devices share them. */
const held = new WeakSet();

function refuse() {
  throw new DOMException("refused");
}

export class Device {
  /** In the latest tab, which follows wherever its page leads. */
  page = null;
  storage = new Storage();
  disk = new Disk((work) => this.track(work));
  /** Each page's BroadcastChannel. */
  channels = new Set();
  sessionStorage = new Storage();
  cookies = new Map();
  /** The method and address of everything that was asked for. */
  requests = [];
  errors = [];
  #routes = new Map();
  #busy = new Set();
  #pages = [];

  /** @param context The test's. */
  constructor(context) {
    this.context = context;
    const apis = ["setTimeout", "setInterval", "Date"];
    if (!held.has(context)) context.mock.timers.enable({ apis, now: Date.now() });
    held.add(context);
    context.after(() => {
      this.closePages();
      assert.deepEqual(this.errors, []);
    });
  }

  /** Load a page, but run none of its scripts yet. `options` are a Page's. */
  async open(address = "./", options = {}) {
    const url = new URL(address, SITE).href;
    const page = new Page(this, url, await this.text(url), options);
    this.#pages.push(page);
    return page;
  }

  /** Open a tab, and run its page's scripts. */
  async start(address, options) {
    const page = await this.open(address, options);
    this.page = page;
    await page.import(page.entry);
    await this.settle();
    return page;
  }

  /** The same, with every other tab closed. */
  visit(address, options) {
    this.closePages();
    return this.start(address, options);
  }

  /** The exports of these modules, in a new page with the kernel loaded and a profile open. */
  async import(...paths) {
    const page = await this.open();
    const modules = await page.import("engine/position.js", "account/profiles.js", ...paths);
    await Promise.all([modules.loadKernel(), modules.openProfile()]);
    return modules;
  }

  closePages() {
    for (const page of this.#pages.splice(0)) page.close();
  }

  fillStorage() {
    this.disk.isFull = true;
  }

  blockStorage() {
    this.storage = new Proxy({}, { get: refuse, ownKeys: refuse });
    this.disk.isBlocked = true;
  }

  /** As Safari does after seven days. The cookies stay. */
  eraseStorage() {
    this.closePages();
    this.storage = new Storage();
    this.disk = new Disk((work) => this.track(work));
  }

  /** Oldest first. */
  get people() {
    return this.disk.values("people").sort((a, b) => a.number - b.number);
  }

  /** Their profile. */
  get playing() {
    return this.disk.get("people", this.disk.get("device", "playing"));
  }

  /** Add records as the newest of whoever is playing: data by key, as `{"lesson:forks": true}`. */
  async keep(records) {
    const page = await this.open();
    const { loadKernel, openProfile, me, changing, addRows } = await page.import(
      ...["engine/position.js", "account/profiles.js", "records/held.js", "records/store.js"],
    );
    await Promise.all([loadKernel(), openProfile()]);
    const rows = Object.entries(records).map(([key, data]) => ({ key, at: 1, data }));
    await changing((tx) => addRows(tx, me().id, rows));
    page.close();
    await this.settle();
  }

  /** A person's rows, oldest first. */
  rows(person = this.playing) {
    const own = this.disk.values("records").filter((row) => row.person === person.id);
    return own.sort((a, b) => a.order - b.order);
  }

  /** The data of each of a person's records of a kind, by its id. */
  records(kind, person) {
    const found = this.rows(person).filter(({ key }) => key.startsWith(`${kind}:`));
    return Object.fromEntries(found.map(({ key, data }) => [key.slice(kind.length + 1), data]));
  }

  /** The data of a person's games that were not cleared away, oldest first. */
  games(person) {
    const all = this.rows(person).filter(({ key }) => key.startsWith("game:"));
    return all.map(({ data }) => data).filter(({ result }) => result?.by !== "aborted");
  }

  /**
   * Answer the requests whose method and address hold this text. Returns what undoes that.
   * @param answer It is given a function that sends the request on, and gives a Response, or null
   *   for one that never comes. By default there is no network.
   */
  route(text, answer = () => Promise.reject(new TypeError("Failed to fetch"))) {
    this.#routes.set(text, answer);
    return () => this.#routes.delete(text);
  }

  fetch(address, options = {}) {
    const url = String(address);
    const send = async () =>
      url.includes("/api/") ? this.send(url, options) : new Response(await fileAt(url));
    return this.track(Promise.resolve(send).then(this.#routeFor(url, options) ?? send));
  }

  /** A page or a script, without the cost of a Response. */
  async text(url) {
    const answer = this.#routeFor(url);
    return answer ? (await answer()).text() : String(await fileAt(url));
  }

  #routeFor(url, { method = "GET" } = {}) {
    const request = `${method} ${url}`;
    this.requests.push(request);
    return [...this.#routes].find(([text]) => request.includes(text))?.[1];
  }

  /** Straight to the server, with the cookies. */
  async send(url, options) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const answer = await ask(url, { ...options, headers: { ...options.headers, cookie } });
    for (const line of answer.headers["set-cookie"] ?? []) {
      const [, name, value] = line.match(/(.*?)=(.*?);/);
      if (/Max-Age=0/i.test(line)) this.cookies.delete(name);
      else this.cookies.set(name, value);
    }
    return new Response(answer.body.length ? answer.body : null, answer);
  }

  /** `settle` waits for this. */
  track(work) {
    const done = work.catch(() => {}).then(() => this.#busy.delete(done));
    this.#busy.add(done);
    return work;
  }

  /** Until nothing more can happen without a tap or the clock. */
  async settle() {
    for (await nextTurn(); this.#busy.size; await nextTurn()) await Promise.all(this.#busy);
    if (this.page?.leftFor) await this.start(this.page.leftFor);
  }

  async wait(milliseconds) {
    await this.settle();
    this.context.mock.timers.tick(milliseconds);
    await this.settle();
  }

  /** @param moment Such as "2027-03-01T08:00". */
  setTime(moment) {
    this.context.mock.timers.setTime(Date.parse(moment));
  }
}
