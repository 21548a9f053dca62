/** A page or a worker: the site's modules, loaded afresh, with globals of their own. */

import { SourceTextModule, SyntheticModule } from "node:vm";

export class Scope {
  #modules = new Map();
  #loading = Promise.resolve();

  /**
   * @param device Which serves the modules, and keeps track of work under way.
   * @param globals What the modules find under these names, in place of Node's.
   * @param standIns The exports to use in place of some modules, by address.
   */
  constructor(device, globals, standIns = {}) {
    Object.assign(this, { device, globals, standIns });
  }

  /** A module's exports. */
  import(url) {
    // Two graphs that share a module cannot be linked at once.
    const loaded = this.#loading.then(async () => {
      const module = await this.#module(url);
      if (module.status === "unlinked") {
        await module.link((path, from) => this.#module(new URL(path, from.identifier).href));
      }
      await module.evaluate();
      return module.namespace;
    });
    this.#loading = loaded.catch(() => {});
    return this.device.track(loaded);
  }

  #module(url) {
    if (!this.#modules.has(url)) this.#modules.set(url, this.#compile(url));
    return this.#modules.get(url);
  }

  async #compile(url) {
    const standIn = this.standIns[url];
    if (standIn) {
      return new SyntheticModule(Object.keys(standIn), function () {
        for (const [name, value] of Object.entries(standIn)) this.setExport(name, value);
      });
    }
    const source = await this.device.text(url);
    return new SourceTextModule(`const {${Object.keys(this.globals)}}=import.meta.page;${source}`, {
      identifier: url,
      initializeImportMeta: (meta) => Object.assign(meta, { url, page: this.globals }),
      importModuleDynamically: (path) => this.import(new URL(path, url).href),
    });
  }
}
