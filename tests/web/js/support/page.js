/** One load of a page. It runs the real scripts, but keeps its mode's scene in place of drawing it. */

import assert from "node:assert/strict";
import { library } from "./data.js";
import { Document, Element } from "./elements.js";
import { IDBKeyRange } from "./indexed-db.js";
import { Scope } from "./scope.js";
import { workerOn } from "./worker.js";

const ELEMENT_KINDS = [
  "",
  "HTML",
  "HTMLAnchor",
  "HTMLButton",
  "HTMLDialog",
  "HTMLForm",
  "HTMLImage",
  "HTMLInput",
  "HTMLSelect",
  "HTMLTemplate",
  "SVG",
];
/** As long as the computer waits before it moves. */
export const PAUSE_MS = 500;

const channelOn = (device, isClosed) =>
  class {
    constructor() {
      device.channels.add(this);
    }
    hear() {
      if (isClosed()) this.close();
      else this.onmessage();
    }
    postMessage() {
      for (const other of [...device.channels]) if (other !== this) other.hear();
    }
    close() {
      device.channels.delete(this);
    }
  };

export class Page {
  /** What the screen was last given to draw. */
  scene = null;
  /** The banner's `text` and `retry`, while it is shown. */
  notice = null;
  /** The open question's words, and its `answer(isYes)`. */
  question = null;
  /** The address that the page has asked for in its own place. */
  leftFor = null;
  /** What it has handed the person as a file. */
  download = null;
  events = new EventTarget();
  #isClosed = false;
  #timers = [];
  #mode;
  #scope;
  #scripts;

  constructor(device, url, html, { state = null, globals = {}, standIns = {} }) {
    this.device = device;
    const leave = (address = this.location.href) => {
      this.leftFor = address;
      this.close();
    };
    this.location = Object.assign(new URL(url), { reload: leave, replace: leave, assign: leave });
    this.history = {
      state,
      replaceState: (next, _, address) => {
        this.history.state = next;
        this.location.href = new URL(address, this.location);
      },
    };
    this.document = new Document(html);
    this.entry = new URL(html.match(/type="module" src="(.*?)"/)[1], url);
    this.#scripts = new URL("..", this.entry);
    const replaced = Object.entries({ ...this.#standIns(), ...standIns });
    this.#scope = new Scope(
      device,
      { ...this.#globals(), ...globals },
      Object.fromEntries(replaced.map(([path, each]) => [new URL(path, this.#scripts), each])),
    );
  }

  #globals() {
    const { device, events, document, location, history } = this;
    const whileOpen = (start) => (then, ms) => {
      const timer = start(() => this.#isClosed || then(), ms);
      this.#timers.push(timer);
      return timer;
    };
    const shared = {
      fetch: async (...request) => {
        const answer = this.#isClosed ? null : await device.fetch(...request);
        return answer && !this.#isClosed ? answer : new Promise(() => {});
      },
      WebAssembly: {
        instantiate: (bytes) => device.track(WebAssembly.instantiate(bytes)),
      },
    };
    return {
      ...shared,
      ...Object.fromEntries(ELEMENT_KINDS.map((kind) => [`${kind}Element`, Element])),
      self: {},
      customElements: { define() {} },
      document,
      location,
      history,
      localStorage: device.storage,
      indexedDB: device.disk.openedBy(() => this.#isClosed),
      IDBKeyRange,
      BroadcastChannel: channelOn(device, () => this.#isClosed),
      sessionStorage: device.sessionStorage,
      navigator: { vendor: "" },
      FormData: class extends Map {
        constructor(form) {
          super(Object.entries(form.fields));
        }
      },
      FileReader: class {
        async readAsText(file) {
          this.result = await device.track(file.text());
          this.onloadend();
        }
      },
      console: { warn() {} },
      crypto: {
        // Bytes are for ids and secrets, and a word is a game's seed.
        getRandomValues: (words) =>
          words.BYTES_PER_ELEMENT === 1
            ? crypto.getRandomValues(words)
            : words.fill(device.seed ?? library.seed),
      },
      addEventListener: events.addEventListener.bind(events),
      matchMedia: () => ({ matches: false }),
      setTimeout: whileOpen(setTimeout),
      setInterval: whileOpen(setInterval),
      reportError: (error) => device.errors.push(error),
      Worker: workerOn(device, shared),
    };
  }

  /** For the modules that only draw. The journeys in tests/web try the real ones. */
  #standIns() {
    const page = this;
    class GameScreen {
      constructor(makeMode) {
        page.#mode = makeMode(this);
      }
      start() {
        page.#mode.start();
        this.update();
      }
      update() {
        page.scene = page.#mode.scene;
      }
      focusBoard() {}
    }
    const showNotice = (text, { retry, signal } = {}) => {
      this.notice = { text, retry };
      signal?.addEventListener("abort", () => {
        this.notice = null;
      });
    };
    const ask = (words) =>
      new Promise((answer) => {
        this.question = { ...words, answer };
      });
    const askWhich = (question, answers) => ask({ question, answers });
    const saveFile = (_, file) => {
      this.download = file;
    };
    const saveJson = (_, contents) => {
      this.download = JSON.stringify(contents);
    };
    return {
      "platform/download.js": { saveJson, saveFile },
      "screen/game-screen.js": { GameScreen },
      "platform/notice.js": { showNotice },
      "platform/confirm.js": { confirmLoss: ask, askYesOrNo: ask, askWhich },
    };
  }

  /** The exports of these modules together, by their paths under web/js/. */
  async import(...paths) {
    const loading = paths.map((path) => this.#scope.import(new URL(path, this.#scripts).href));
    return Object.assign({}, ...(await Promise.all(loading)));
  }

  find(selector) {
    return this.document.querySelector(selector);
  }

  text(selector) {
    return this.find(selector).textContent;
  }

  /** The words of each item that scripts have put in a list. */
  items(selector) {
    return this.find(selector).children.map((item) => item.textContent);
  }

  /** Tap an element, or the button with these words that scripts have put in it. */
  tap(selector, words) {
    (words ? this.find(selector).button(words) : this.find(selector)).onclick();
    return this.device.settle();
  }

  submit(selector, fields = {}) {
    const [form, event] = [Object.assign(this.find(selector), { fields }), new Event("submit")];
    if (form.onsubmit) form.onsubmit(event);
    else form.dispatchEvent(event);
    return this.device.settle();
  }

  dispatch(type, fields) {
    this.events.dispatchEvent(Object.assign(new Event(type), fields));
    return this.device.settle();
  }

  close() {
    this.#isClosed = true;
    // Or a clock that is put forward by years would run through every tick of each.
    for (const timer of this.#timers.splice(0)) clearInterval(timer);
  }

  reload() {
    this.close();
    return this.device.start(this.location.href, { state: this.history.state });
  }

  get moves() {
    return this.scene.position.moves;
  }

  /** Tap these columns, counted from 1, with no time passing. */
  async drop(columns) {
    for (const column of String(columns)) {
      if (this.scene.open) this.#mode.drop(column - 1);
      else this.#mode.tapWhileClosed?.(column - 1);
      await this.device.settle();
    }
  }

  /** Tap a column, and give the other side time to reply. */
  async move(column) {
    await this.drop(column);
    await this.device.wait(PAUSE_MS);
  }

  /** Play the person's part in a game against the computer, from wherever it stands. */
  async playOut(moves) {
    await this.device.wait(PAUSE_MS);
    while (this.moves.length < moves.length) {
      assert.ok(this.scene.open && moves.startsWith(this.moves), `${this.moves} is not ${moves}`);
      await this.move(moves[this.moves.length]);
    }
  }

  button(label) {
    return [...this.scene.actions, ...(this.scene.tools ?? [])].find((b) => b.label === label);
  }

  async press(label) {
    assert.ok(this.button(label) && !this.button(label).disabled, `"${label}" cannot be pressed`);
    this.button(label).run();
    await this.device.settle();
  }

  async answer(label) {
    const { yes, no, answers = { yes, no }, answer } = this.question;
    const name = Object.keys(answers).find((each) => answers[each] === label);
    assert.ok(name, `"${label}" is not an answer`);
    this.question = null;
    answer(yes ? name === "yes" : name);
    await this.device.settle();
  }

  /** Those of one kind on the board. */
  marks(kind) {
    return (this.scene.marks ?? []).filter((mark) => mark.kind === kind);
  }
}
