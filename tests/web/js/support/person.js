/** Use accounts and profiles as a person would. */

import assert from "node:assert/strict";
import { library } from "./data.js";
import { SITE } from "./site.js";

export const PASSWORD = "four green frogs";

export const newName = () => `<i>${crypto.randomUUID().slice(0, 8)}`;

/** Answer the question about a guest's games. @param isMine Is given each line's words and place. */
export async function keepOffered(page, isMine) {
  if (!page.find("#recovery").hidden) await page.tap("#hide-code");
  assert.ok(page.find("#offer-dialog").open, "nothing is on offer");
  const lines = page.find("#offered").children;
  const ticks = lines.map((line, index) => isMine(line.textContent, index));
  for (const [index, line] of lines.entries()) line.children[0].children[0].checked = ticks[index];
  await page.tap(ticks.includes(true) ? "#keep-offered" : "#leave-offered");
}

async function enter(device, form, name, wasMe) {
  const page = await device.visit("account/");
  await page.submit(form, { name, password: PASSWORD });
  assert.match(device.page.text("#done"), /you are signed in/i, page.text(`${form} [role=alert]`));
  if (wasMe !== undefined) await keepOffered(device.page, () => wasMe);
  return device.page;
}

/** `wasMe` says whether all of a guest's games were this player's, or none. Gives the page that follows. */
export const signUp = (device, name, wasMe) => enter(device, "#sign-up", name, wasMe);
export const signIn = (device, name, wasMe) => enter(device, "#sign-in", name, wasMe);

export async function signOut(device) {
  await (await device.visit("account/")).tap("#sign-out");
  return device.page;
}

/** Open "Who's playing?" on Home, and give the words on its tiles. */
export async function choosers(device) {
  const page = await device.visit("./");
  if (!page.find("#profiles-dialog").open) await page.tap("#who");
  return page.items("#profiles").filter(Boolean);
}

export async function addPlayer(device, name = "") {
  await choosers(device);
  const { page } = device;
  const fields = { nickname: {}, picture: {} };
  page.find("#profile-dialog form").elements = { namedItem: (field) => fields[field] };
  await page.tap("#add-profile");
  fields.nickname.value = name;
  await page.submit("#profile-dialog form");
}

export async function switchTo(device, name) {
  const tiles = await choosers(device);
  await device.page.tap(
    "#profiles",
    tiles.find((tile) => tile.endsWith(name)),
  );
}

/** Play a ranked win, but for its last `spare` discs. */
export async function win(device, level, seed, spare = 0) {
  const { moves } = library.results[level][seed];
  device.seed = seed;
  const page = await device.visit(`play/?opponent=${level}&side=first`);
  await page.playOut(moves.slice(0, moves.length - spare));
  return page;
}

/** The record of a ranked win. `seat` changes the computer's. */
export function rankedWin(level, seed, fields, seat) {
  const { revision, moves } = library.results[level][seed];
  const seats = [{ is: "me" }, { is: "level", level, revision, seed, ...seat }];
  const result = { winner: "first", by: "four" };
  return { mode: "computer", moves, seats, result, played_at: 1, ...fields };
}

/** The record of a game at one screen, which player 1 won. */
export const localWin = (fields) => ({
  mode: "local",
  moves: "1212121",
  seats: [0, 1].map((number) => ({ is: "guest", number })),
  result: { winner: "first", by: "four" },
  played_at: 1,
  ...fields,
});

/** Give whoever is playing a ranked win. */
export const keepWin = (device, level, seed, ...changes) =>
  device.keep({ [`game:${level}${seed}`]: rankedWin(level, seed, ...changes) });

/** That many records, by key. */
export const many = (count, prefix, data) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [prefix + n, data]));

/** Everything that a device has stored, as text. */
export const everythingOn = ({ disk, storage }) =>
  JSON.stringify([storage, Object.keys(disk.tables).map((name) => disk.values(name))]);

/** What the server says of an account that has a profile on this device. */
export async function sessionOf(device, name) {
  const accounts = device.people.map(({ account }) => account);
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

/** The wins, draws and losses against a level of the computer, on "My progress". */
export function tally(page, level) {
  const row = page.items("#tally").find((words) => words.startsWith(`Computer · ${level}`));
  return row.replace(/\D/g, "") || "000";
}
