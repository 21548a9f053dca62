import { make } from "./dom.js";

/** Hand the person a file. @param {string} name @param {unknown} contents */
export function saveJson(name, contents) {
  const file = new Blob([JSON.stringify(contents)], { type: "application/json" });
  make("a", { href: URL.createObjectURL(file), download: name }).click();
}
