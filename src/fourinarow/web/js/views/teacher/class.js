/** The class that is open, as its teacher sees it, and the requests that concern it. */

import { me } from "../../account/profiles.js";
import { callAs, callerId } from "../../account/session.js";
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

/** @param {string} method @param {string} route Under the class's, such as "/cards". @param {object} [data] @param {AbortSignal} [signal] */
export const ask = (method, route, data, signal) =>
  callAs(me(), method, `classes/${theClass.code}${route}`, data, signal);

/** @param {string} route */
export const askForFile = (route) => fetchFile(`classes/${theClass.code}${route}`, callerId(me()));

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
