/** Fetch the browser's opening book (see web/engine_files.py). */

const ADDRESS = new URL("../../../book.bin", import.meta.url);

/** Unpacking fails unless the contents match the checksum at their end. @param {RequestCache} cache */
async function download(cache) {
  const response = await fetch(ADDRESS, { cache });
  if (!response.ok || !response.body) throw new Error(`${ADDRESS}: ${response.status}`);
  const contents = response.body.pipeThrough(new DecompressionStream("deflate"));
  return new BigInt64Array(await new Response(contents).arrayBuffer());
}

/** A damaged copy may have been cached, so the second try goes to the host. */
export const loadBook = () => download("default").catch(() => download("reload"));
