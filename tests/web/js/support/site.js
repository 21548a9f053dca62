/** The site under test: an export or, for a file named *.server.test.js, a running server. */

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";

export const SITE = process.env.SITE;
const files = new Map();

/** Not `fetch`, whose timers would run on the tests' clocks. */
export async function ask(url, { method, headers, body } = {}) {
  const length = { "Content-Length": Buffer.byteLength(body ?? "") };
  const sent = request(url, { method, headers: { ...headers, ...length }, agent: false }).end(body);
  const [answer] = await once(sent, "response");
  return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
}

async function read(url) {
  if (url.startsWith("file:")) return readFile(new URL(url.replace(/\/$/, "/index.html")));
  return (await ask(url)).body;
}

export function fileAt(address) {
  const url = address.replace(/[?#].*/, "");
  if (!files.has(url)) files.set(url, read(url));
  return files.get(url);
}
