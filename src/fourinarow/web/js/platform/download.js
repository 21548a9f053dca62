import { make } from "./dom.js";

/** Hand the person a file. @param {string} name @param {Blob} file */
export const saveFile = (name, file) =>
  make("a", { href: URL.createObjectURL(file), download: name }).click();

/** @param {string} name @param {unknown} contents */
export const saveJson = (name, contents) =>
  saveFile(name, new Blob([JSON.stringify(contents)], { type: "application/json" }));
