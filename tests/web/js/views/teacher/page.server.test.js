import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../../support/device.js";
import { call, newName, PASSWORD, signUp } from "../../support/person.js";

class DOMParser {
  parseFromString = () => ({ documentElement: "" });
}

const open = (device, query = "") =>
  device.visit(`class/teach/${query}`, { globals: { DOMParser } });
const failure = (page, form) => page.text(`${form} [role=alert]`);

async function classesOf(device) {
  const headers = { "Fourinarow-Account": device.playing.account.id };
  return (await (await call(device, "GET", "classes", undefined, headers)).json()).classes;
}

/** Carry out the next such request, but let its answer go missing. */
function loseAnswer(device, request) {
  const mend = device.route(request, async (send) => {
    mend();
    await send();
    throw new TypeError("Failed to fetch");
  });
}

async function asTeacher(t) {
  const device = new Device(t);
  await signUp(device, newName());
  return [device, await open(device)];
}

async function withClass(t, pupils = "Amy\nBen") {
  const [device, page] = await asTeacher(t);
  await page.submit("#create", { name: "Otters", pupils });
  return [device, page];
}

test("a guest comes back after signing up, once they have their recovery code", async (t) => {
  const device = new Device(t);
  const guest = await open(device);
  assert.deepEqual([guest.find("#guest").hidden, guest.find("#start").hidden], [false, true]);
  const account = await device.visit(guest.find("#guest-sign-up").attributes.href);
  assert.equal(account.find("#sign-up").hidden, false);
  await account.submit("#sign-up", { name: newName(), password: PASSWORD });
  await device.page.tap("#hide-code");
  assert.equal(device.page.find("#start").hidden, false);
});

test("it says what became of a heading and of namesakes, and shows no pictures", async (t) => {
  const [, page] = await withClass(t, "Name\r\nAmy\r\n\r\nAmy\r\n3. Pupil 7");
  assert.match(page.text("#done"), /“Name” looks like a heading.* a number: Amy 2\. /);
  assert.deepEqual(page.items("#pupil-list"), ["Amy", "Amy 2", "Pupil 7"]);
  await page.tap("#show-pictures");
  assert.match(page.items("#pupil-list")[0], /^Amy([A-Z][a-z]+){3}$/);
  await page.device.wait(4 * 60_000);
  assert.equal(page.items("#pupil-list")[0], "Amy");
});

test("a lost answer makes no second class, adds no pupil twice and loses no code", async (t) => {
  const [device, page] = await asTeacher(t);
  async function twice(route, form, fields, answer) {
    loseAnswer(device, route);
    for (const expected of [/cannot be reached/, /^$/]) {
      await page.submit(form, fields);
      if (answer) await page.answer(answer);
      assert.match(failure(page, form), expected);
    }
  }
  const api = `${page.location.origin}/api/v1/classes`;
  await twice(`POST ${api}`, "#create", { name: "Otters", pupils: "Amy" });
  await twice("/pupils", "#add-dialog form", { pupils: "Ben" });
  await twice("/code", "#change-code", {}, "Change the code");
  const [only, ...others] = await classesOf(device);
  assert.deepEqual([only.pupils, others], [2, []]);
  assert.equal(page.location.searchParams.get("code"), only.code);
  await twice(`DELETE ${api}`, "#delete-class", { password: PASSWORD });
  assert.equal(device.page.text("#done"), "The class is deleted.");
});

test("removing a pupil says what is lost, and waits for a yes", async (t) => {
  const [, page] = await withClass(t);
  await page.tap("#pupil-list", "Ben");
  for (const [answer, left] of [
    ["Keep", ["Amy", "Ben"]],
    ["Remove", ["Amy"]],
  ]) {
    page.find("#remove-pupil").onclick();
    assert.match(page.question.question, /Ben.*games.*lost for good/);
    await page.answer(answer);
    assert.deepEqual(page.items("#pupil-list"), left);
  }
});

test("a class that is about to be deleted is kept from the list", async (t) => {
  const [device] = await withClass(t);
  const [listed] = await classesOf(device);
  const classes = [{ ...listed, is_expiring: true }];
  const mend = device.route("api/v1/classes", () => Response.json({ classes }));
  const page = await open(device);
  mend();
  assert.match(page.text("#classes"), /It will be deleted on/);
  await page.tap("#classes", "Keep this class");
  assert.ok(device.requests.some((each) => each.endsWith(`${listed.code}/keep`)));
  assert.doesNotMatch(page.text("#classes"), /deleted/);
});

test("another teacher's class, a wrong code and no connection are each explained", async (t) => {
  const [owner] = await withClass(t);
  const [[{ code }], [device]] = [await classesOf(owner), await asTeacher(t)];
  assert.match((await open(device, `?code=${code}`)).text("#state"), /do not teach this class/);
  assert.match((await open(device, "?code=NOSUCH22")).text("#state"), /No class has that code/);
  const mend = device.route("api/v1/classes");
  const page = await open(device);
  assert.match(page.text("#state"), /cannot be reached/);
  mend();
  await page.tap("#retry");
  assert.deepEqual([page.text("#state"), page.find("#start").hidden], ["", false]);
});

test("a page follows a code that was changed elsewhere, while it is open and on a reload", async (t) => {
  const [device, page] = await withClass(t);
  const headers = { "Fourinarow-Account": device.playing.account.id };
  async function changeCode() {
    const [{ code }] = await classesOf(device);
    return (await (await call(device, "POST", `classes/${code}/code`, {}, headers)).json()).code;
  }
  let code = await changeCode();
  await page.submit("#rename-class", { name: "Owls" });
  assert.deepEqual([page.text("h1"), page.location.searchParams.get("code")], ["Owls", code]);
  page.location.searchParams.set("tab", "settings");
  code = await changeCode();
  const again = await page.reload();
  assert.deepEqual([again.text("h1"), again.location.searchParams.get("code")], ["Owls", code]);
  await changeCode();
  assert.match((await open(device, `?code=${code}`)).text("#classes"), /Owls/);
});

test("after the whiteboard the grid stays covered until the teacher shows it", async (t) => {
  const [device] = await withClass(t);
  const [{ code }] = await classesOf(device);
  const isCovered = async () => (await open(device, `?code=${code}`)).find("#grid").hidden;
  assert.equal(await isCovered(), false);
  await device.visit(`class/whiteboard/?code=${code}&lesson=four`);
  assert.deepEqual([await isCovered(), await isCovered()], [true, true]);
  await device.page.tap("#cover-names");
  assert.equal(await isCovered(), false);
  await device.page.tap("#cover-names");
  assert.equal(device.page.find("#grid").hidden, true);
});

test("the term table keeps those on no points back, and a running tournament is not replaced by one tap", async (t) => {
  const [device] = await withClass(t);
  const [{ code }] = await classesOf(device);
  const tournaments = [{ code: "RUNNING2", state: "running", created_at: "2027-03-01T12:00Z" }];
  const term = [
    { rank: 1, name: "Amy", points: 2, wins: 1, draws: 0, losses: 0, byes: 0, weeks: [2] },
    { rank: 2, name: "Ben", points: 0, wins: 0, draws: 0, losses: 1, byes: 0, weeks: [0] },
  ];
  device.route(`${code}/tournaments`, () => Response.json({ tournaments, term }));
  const page = await open(device, `?code=${code}&tab=tournaments`);
  assert.match(page.text("#term-table"), /Mar 11Amy21002$/);
  await page.tap("#term-all");
  assert.match(page.text("#term-table"), /2Ben00010$/);
  await page.tap("#same-again");
  await page.answer("Cancel");
  assert.ok(!device.requests.some((each) => /POST .*tournaments/.test(each)));
});
