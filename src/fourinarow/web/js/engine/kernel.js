/** The compiled kernel. Its integers are BigInts; callers pass plain numbers or words it gave. */

/** @typedef {Record<string, (...words: (bigint | number)[]) => bigint>} Exports */
/** @typedef {number | bigint | Block} Argument */

export const CLASSIC_SIZE = "7x6";

const PAGE_BYTES = 65_536;
/** An answer, a shape, and the most arguments that an export takes. */
const CALL_WORDS = 16;

/** @param {Argument} value */
const toWord = (value) => (typeof value === "object" ? value.address : BigInt(value));

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(new URL(`../../${name}`, import.meta.url));
  if (!response.ok) throw new Error(`${name} did not load (${response.status})`);
  return response;
}

/** Not instantiateStreaming: some static hosts do not know the type of a .wasm file. @param {string} name */
const instanceOf = async (name) =>
  (await WebAssembly.instantiate(await (await fetchFile(name)).arrayBuffer())).instance;

/** Zeroed words, kept for the kernel's lifetime. */
export class Block {
  #memory;
  #isWide;

  /** @param {WebAssembly.Memory} memory @param {number} count @param {number} wordBytes */
  constructor(memory, count, wordBytes) {
    this.#memory = memory;
    this.#isWide = wordBytes > 8;
    this.count = count;
    this.address = memory.grow(Math.ceil((count * wordBytes) / PAGE_BYTES)) * PAGE_BYTES;
  }

  /** Its memory, 64 bits at a time. It is only good until the next block is made. */
  get view() {
    return new BigInt64Array(this.#memory.buffer, this.address, this.count << Number(this.#isWide));
  }

  /** @param {number} count @param {number} [from] */
  read(count, from = 0) {
    const { view } = this;
    if (!this.#isWide) return [...view.subarray(from, from + count)];
    return Array.from({ length: count }, (_, index) => {
      const at = 2 * (from + index);
      return (view[at + 1] << 64n) | BigInt.asUintN(64, view[at]);
    });
  }

  /** @param {(number | bigint)[]} words @param {number} [from] */
  write(words, from = 0) {
    const whole = words.map(BigInt);
    if (!this.#isWide) return this.view.set(whole, from);
    const halves = whole.flatMap((word) => [word, word >> 64n]);
    this.view.set(halves, 2 * from);
  }
}

export class Kernel {
  /**
   * @param {string} size
   * @param {"kernel" | "solver"} [part] Only 7x6 comes in two, so that a first game needs less.
   * @returns {Promise<Kernel>}
   */
  static async load(size, part = "kernel") {
    if (size === CLASSIC_SIZE) return new Kernel(await instanceOf(`${part}.wasm`), size, 8);
    const [instance, shapes] = await Promise.all([
      instanceOf("wide.wasm"),
      fetchFile("shapes.json").then((response) => response.json()),
    ]);
    return new WideKernel(instance, size, shapes[size]);
  }

  /** @param {WebAssembly.Instance} instance @param {string} size @param {number} wordBytes */
  constructor(instance, size, wordBytes) {
    this.exports = /** @type {Exports} */ (instance.exports);
    this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    this.size = size;
    this.wordBytes = wordBytes;
  }

  /** @param {number} count Words. */
  allocate(count) {
    return new Block(this.memory, count, this.wordBytes);
  }

  /**
   * Call an export whose answer is a position or a set of cells.
   * @param {string} name
   * @param {...Argument} words
   */
  word(name, ...words) {
    return this.exports[name](...words.map(toWord));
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

/** Its words have 128 bits, so an export takes one block: its answer, the shape, and its arguments. */
class WideKernel extends Kernel {
  #shape;
  #call;

  /** @param {WebAssembly.Instance} instance @param {string} size @param {string[]} shape */
  constructor(instance, size, shape) {
    super(instance, size, 16);
    this.#shape = this.allocate(shape.length);
    this.#shape.write(shape.map(BigInt));
    this.#call = this.allocate(CALL_WORDS);
  }

  /** @override @param {string} name @param {...Argument} words */
  word(name, ...words) {
    this.#call.write([0, this.#shape, ...words].map(toWord));
    this.exports[name](this.#call.address);
    return this.#call.read(1)[0];
  }
}
