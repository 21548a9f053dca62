/** Fetch the opening book, check it, and keep it for use with no network. */

/** @typedef {{path: string, discs: number, packed: number, bytes: number, crc: number}} Facts */

const CACHE = "fourinarow-book";

/** Unpacking checks the contents against the gzip trailer, and the trailer says which book it is. */
async function unpack(/** @type {Blob} */ packed, /** @type {Facts} */ facts) {
  const trailer = new DataView(await packed.slice(-8).arrayBuffer());
  if (trailer.getUint32(0, true) !== facts.crc) throw new Error("Another book");
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const book = await new Response(stream).arrayBuffer();
  if (book.byteLength !== facts.bytes) throw new Error("Cut off");
  return new Uint8Array(book);
}

/** @param {string} url @param {RequestCache} cache @param {(bytes: number) => void} onProgress */
async function download(url, cache, onProgress) {
  const response = await fetch(url, { cache });
  if (!response.ok || !response.body) throw new Error(`Status ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      received += chunk.length;
      onProgress(received);
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

/** @param {string} url @param {Facts} facts @param {(share: number) => void} onProgress */
export async function loadBook(url, facts, onProgress) {
  // There is no cache storage over plain HTTP. The browser's ordinary cache serves there.
  const shelf = await self.caches?.open(CACHE).catch(() => undefined);
  const kept = await shelf?.match(url);
  const whole =
    kept &&
    (await kept
      .blob()
      .then((blob) => unpack(blob, facts))
      .catch(() => null));
  if (whole) return whole;
  await shelf?.delete(url);

  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const packed = await download(url, cache, (bytes) => onProgress(bytes / facts.packed)).catch(
      () => {
        throw new Error("The opening book did not download. It needs a connection the first time.");
      },
    );
    const book = await unpack(packed, facts).catch(() => null);
    if (!book) continue;
    await shelf?.put(url, new Response(packed)).catch(() => {});
    return book;
  }
  throw new Error("The opening book arrived damaged, so it was not used.");
}
