/**
 * A browser with nothing stored, whose clock stands still until the test moves it.
 *
 *     const { RecordStore } = await new Device(t).import("platform/storage.js");
 *     const page = await new Device(t).start("play/?opponent=easy");
 *
 * The site is a real one: an export or, for a file named *.server.test.js, a running server's.
 */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Storage } from "./elements.js";
import { Page } from "./page.js";

const SITE = process.env.SITE;
const PREFIX = "fourinarow:";
const files = new Map();
/** The tests whose clocks are held. Their devices share them. */
const held = new WeakSet();

async function fileAt(url) {
  if (!SITE.startsWith("file:")) return (await fetch(url)).arrayBuffer();
  return readFile(new URL(url.replace(/\/$/, "/index.html")));
}

export class Device {
  storage = new Storage();
  sessionStorage = new Storage();
  cookies = new Map();
  /** The method and address of everything that was asked for. */
  requests = [];
  fromWorkers = [];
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
    const page = new Page(this, url, await (await this.fetch(url)).text(), options);
    this.#pages.push(page);
    return page;
  }

  /** Load a page that is a game screen, and start its mode. */
  async start(address, options) {
    const page = await this.open(address, options);
    await page.import(page.entry);
    await this.settle();
    return page;
  }

  /** The exports of these modules, in a new page with the kernel loaded. */
  async import(...paths) {
    const modules = await (await this.open()).import("engine/position.js", ...paths);
    await modules.loadKernel();
    return modules;
  }

  closePages() {
    for (const page of this.#pages.splice(0)) page.close();
  }

  /** Store records as an earlier page did, by their keys after the prefix. */
  keep(records, at = 1) {
    for (const [key, data] of Object.entries(records)) {
      this.storage[PREFIX + key] = JSON.stringify({ version: 1, data, at });
    }
  }

  /** The data of each record of a kind, by its id. */
  records(kind) {
    const prefix = `${PREFIX}${kind}:`;
    const found = Object.entries(this.storage).filter(([key]) => key.startsWith(prefix));
    return Object.fromEntries(
      found.map(([key, text]) => [key.slice(prefix.length), JSON.parse(text).data]),
    );
  }

  /**
   * Answer the requests whose address holds this text. Returns what undoes that.
   * @param answer It is given a function that sends the request on. By default, there is no network.
   */
  route(text, answer = () => Promise.reject(new TypeError("Failed to fetch"))) {
    this.#routes.set(text, answer);
    return () => this.#routes.delete(text);
  }

  fetch(address, options = {}) {
    const url = String(address);
    this.requests.push(`${options.method ?? "GET"} ${url}`);
    const send = () => (url.includes("/api/") ? this.#call(url, options) : this.#get(url));
    const [, answer = send] = [...this.#routes].find(([text]) => url.includes(text)) ?? [];
    return this.track(Promise.resolve(send).then(answer));
  }

  async #get(address) {
    const url = address.replace(/[?#].*/, "");
    if (!files.has(url)) files.set(url, fileAt(url));
    return new Response(await files.get(url));
  }

  async #call(url, options) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(url, { ...options, headers: { ...options.headers, cookie } });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = line.match(/(.*?)=(.*?);/);
      if (/Max-Age=0/i.test(line)) this.cookies.delete(name);
      else this.cookies.set(name, value);
    }
    return new Response((await response.text()) || null, response);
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
