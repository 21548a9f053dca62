/** The compiled kernel. Its integers are BigInts; callers pass plain numbers or words it gave. */

/** @typedef {Record<string, (...words: (bigint | number)[]) => bigint>} Exports */
/** @typedef {{address: number, readonly words: BigInt64Array}} Block Memory for the kernel. */
/** @typedef {number | bigint | Block} Argument */

const PAGE_WORDS = 8192;

/** @param {Argument} value */
const toWord = (value) => (typeof value === "object" ? value.address : BigInt(value));

export class Kernel {
  /** @param {URL} [url] */
  static async load(url = new URL("../../kernel.wasm", import.meta.url)) {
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

  /** Zeroed words, kept for the kernel's lifetime. @param {number} count @returns {Block} */
  allocate(count) {
    const memory = /** @type {WebAssembly.Memory} */ (this.exports.memory);
    const address = memory.grow(Math.ceil(count / PAGE_WORDS)) * PAGE_WORDS * 8;
    return {
      address,
      // A view is only good until the memory next grows.
      get words() {
        return new BigInt64Array(memory.buffer, address, count);
      },
    };
  }

  /**
   * Call an export whose answer is a position or a set of cells.
   * @param {string} name
   * @param {...Argument} words
   */
  word(name, ...words) {
    return /** @type {Exports} */ (this.exports)[name](...words.map(toWord));
  }

  /**
   * Call an export whose answer is a small number.
   * @param {string} name
   * @param {...Argument} words
   */
  number(name, ...words) {
    return Number(this.word(name, ...words));
  }
}
