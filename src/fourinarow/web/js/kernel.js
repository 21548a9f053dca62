/** The compiled kernel. Its integers are BigInts; callers pass plain numbers or words it gave. */

/** @typedef {Record<string, (...words: bigint[]) => bigint>} Exports */

export class Kernel {
  /** @param {URL} [url] */
  static async load(url = new URL("../kernel.wasm", import.meta.url)) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`The kernel did not load (${response.status})`);
    // Not instantiateStreaming: some static hosts do not know the type of a .wasm file.
    const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
    return new Kernel(instance);
  }

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.exports = instance.exports;
  }

  /**
   * Call an export whose answer is a position or a set of cells.
   * @param {string} name
   * @param {...(number | bigint)} words
   */
  word(name, ...words) {
    return /** @type {Exports} */ (this.exports)[name](...words.map(BigInt));
  }

  /**
   * Call an export whose answer is a small number.
   * @param {string} name
   * @param {...(number | bigint)} words
   */
  number(name, ...words) {
    return Number(this.word(name, ...words));
  }
}
