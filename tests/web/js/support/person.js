/** Use accounts and profiles as a person would. */

import assert from "node:assert/strict";
import { library } from "./data.js";
import { SITE } from "./site.js";

export const PASSWORD = "four green frogs";

export const newName = () => `<i>${crypto.randomUUID().slice(0, 8)}`;

async function enter(device, form, name, wasMe) {
  const page = await device.visit("account/");
  await page.submit(form, { name, password: PASSWORD });
  if (wasMe !== undefined) await page.answer(wasMe ? page.question.yes : page.question.no);
  assert.match(device.page.text("#done"), /you are signed in/i, page.text(`${form} [role=alert]`));
  return device.page;
}

/** `wasMe` answers the question whether the guest was this player. Gives the page that follows. */
export const signUp = (device, name, wasMe) => enter(device, "#sign-up", name, wasMe);
export const signIn = (device, name, wasMe) => enter(device, "#sign-in", name, wasMe);

export async function signOut(device) {
  await (await device.visit("account/")).tap("#sign-out");
  return device.page;
}

/** As "Add a player" does. */
export async function addPlayer(device, name = "") {
  device.closePages();
  const { addProfile, switchTo } = await device.import("profile/profiles.js");
  switchTo(addProfile({ name, chosen: true }).id);
}

export async function switchTo(device, name) {
  device.closePages();
  const { allProfiles, nameOf, switchTo } = await device.import("profile/profiles.js");
  switchTo(allProfiles().find((each) => nameOf(each) === name).id);
}

/** Play a ranked win, but for its last `spare` discs. */
export async function win(device, level, seed, spare = 0) {
  const { moves } = library.results[level][seed];
  device.seed = seed;
  const page = await device.visit(`play/?opponent=${level}&side=first`);
  await page.playOut(moves.slice(0, moves.length - spare));
  return page;
}

/** Store a finished ranked game, as an earlier page did. */
export function keepResult(device, level, seed, fields) {
  const ending = { outcome: "win", finished_at: new Date().toISOString() };
  const result = { ...library.results[level][seed], ...ending, ...fields };
  device.keep({ [`result:${level}:${seed}`]: result });
}

/** What the server says of an account that has a profile on this device. */
export async function sessionOf(device, name) {
  const accounts = Object.values(device.records("profile")).map(({ account }) => account);
  const { id } = accounts.find((account) => account?.id && account.name === name);
  return (await call(device, "GET", "session", undefined, { "Fourinarow-Account": id })).json();
}

export const serverPoints = async (device, name) => (await sessionOf(device, name)).points;

/** Call the server with the device's cookies, from no page. */
export const call = (device, method, route, body, headers) =>
  device.send(`${SITE}api/v1/${route}`, {
    method,
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...headers },
  });

/** The wins, draws and losses against a level, on the account page. */
export const tally = (page, level) =>
  page
    .items("#tally tbody")
    .find((row) => row.startsWith(level))
    .slice(level.length);
