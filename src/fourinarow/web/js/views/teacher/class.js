/** The class that is open, as its teacher sees it, and the requests that concern it. */

import { me } from "../../account/profiles.js";
import { callAs, callerId } from "../../account/session.js";
import { asApiError } from "../../platform/api.js";
import { fetchFile } from "../../platform/fetch-file.js";

/** @import { ListedClass, TeachersView } from "../../generated/api.js" */

/** @type {TeachersView} */
export let theClass;
let onChange = () => {};

/** @param {() => void} listener */
export function whenClassChanges(listener) {
  onChange = listener;
}

/** @param {TeachersView} view */
export function setClass(view) {
  theClass = view;
  onChange();
}

/**
 * Another teacher may have changed the code, so after a refusal it is tried under the new one.
 * @template T @param {string} route @param {(path: string) => Promise<T>} send
 * @param {(error: import("../../platform/api.js").ApiError) => boolean} mayBeOld
 */
async function underItsCode(route, send, mayBeOld) {
  const { code } = theClass;
  try {
    return await send(`classes/${code}${route}`);
  } catch (error) {
    if (!mayBeOld(asApiError(error))) throw error;
    const now = await currentCode();
    if (!now) location.reload();
    if (!now || now === code) throw error;
    setClass(await callAs(me(), "GET", `classes/${now}`));
    return send(`classes/${now}${route}`);
  }
}

/** @param {string} method @param {string} route Under the class's, such as "/cards". @param {object} [data] @param {AbortSignal} [signal] */
export const ask = (method, route, data, signal) =>
  underItsCode(
    route,
    (path) => callAs(me(), method, path, data, signal),
    ({ refusal }) => refusal?.code === "class_not_found",
  );

/** A file's refusal gives no reason. @param {string} route */
export const askForFile = (route) =>
  underItsCode(
    route,
    (path) => fetchFile(path, callerId(me())),
    () => true,
  );

/** For a route that answers with the class. @param {string} method @param {string} route @param {object} [data] */
export const change = async (method, route, data) => setClass(await ask(method, route, data));

/** @returns {Promise<ListedClass[]>} */
export const myClasses = async () => (await callAs(me(), "GET", "classes")).classes;

/** Another teacher, or a request whose answer was lost, may have changed it. None if the class has gone. */
export const currentCode = async () =>
  (await myClasses()).find(({ id }) => id === theClass.id)?.code;

/** @returns {Promise<TeachersView>} */
export const readClassAgain = async () =>
  callAs(me(), "GET", `classes/${(await currentCode()) ?? theClass.code}`);
