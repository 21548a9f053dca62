/** A worker, run in the test's own thread. The device is busy while it owes an answer. */

import { Scope } from "./scope.js";

export function workerOn(device, shared) {
  return class Worker {
    #owed = new Map();
    #listeners = [];
    #isEnded = false;
    #loaded;

    constructor(url) {
      const scope = new Scope(device, {
        ...shared,
        setTimeout: (then) => setImmediate(() => this.#isEnded || then()),
        addEventListener: (_, listener) => this.#listeners.push(listener),
        postMessage: (data) => this.#deliver(() => this.#hear(data)),
      });
      this.#loaded = scope.import(url.href).catch(() => this.onerror(new Event("error")));
      device.context.after(() => this.terminate());
    }

    postMessage(data) {
      if (data.question) device.track(new Promise((paid) => this.#owed.set(data.id, paid)));
      else this.#owed.get(data.id)();
      this.#loaded.then(() =>
        this.#deliver(() => {
          for (const listener of this.#listeners) listener({ data: structuredClone(data) });
        }),
      );
    }

    terminate() {
      this.#isEnded = true;
      for (const paid of this.#owed.values()) paid();
    }

    #deliver(message) {
      setImmediate(() => this.#isEnded || message());
    }

    #hear(data) {
      device.onWorkerMessage?.(data);
      this.onmessage({ data });
      this.#owed.get(data.id)?.();
    }
  };
}
