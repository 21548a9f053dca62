import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";
import {
  addPlayer,
  call,
  choosers,
  everythingOn,
  keepOffered,
  keepWin,
  newName,
  PASSWORD,
  serverPoints,
  signUp,
} from "../support/person.js";
import { deviceWith } from "../support/stored.js";

const NAMES = ["Amy Adams", "Ben Okafor", "Cara"];
const ANIMALS = ["Fox", "Panda", "Tiger", "Rabbit"];

/** `teach` calls one of the class's routes as its teacher. @param [laptop] Where they are signed in. */
async function makeClass(t, laptop) {
  const device = laptop ?? new Device(t);
  const as = laptop && { "Fourinarow-Account": laptop.playing.account.id };
  if (!laptop) await call(device, "POST", "accounts", { name: newName(), password: PASSWORD });
  const made = await call(device, "POST", "classes", { name: "Year 3", pupils: NAMES }, as);
  const theClass = await made.json();
  theClass.teach = async (method, route, body) => {
    const answer = await call(device, method, `classes/${theClass.code}${route}`, body, as);
    assert.ok(answer.ok);
    if (answer.status !== 204) Object.assign(theClass, await answer.json());
  };
  return theClass;
}

async function tabletOf(t, { code }) {
  const tablet = new Device(t);
  await tablet.visit(`class/?code=${code}`);
  return tablet;
}

async function tapPictures({ page }, pictures) {
  for (const each of pictures) await page.tap("#pictures", each[0].toUpperCase() + each.slice(1));
}

async function signIn(tablet, { name, pictures }) {
  await (await tablet.visit("class/")).tap("#names", name);
  await tapPictures(tablet, pictures);
}

const whoPlays = (tablet) => tablet.playing.account?.name;
const wrongFor = ({ pictures }) => ANIMALS.filter((each) => each.toLowerCase() !== pictures[0]);

test("a pupil is in within five taps of Home, and finds their games on another tablet", async (t) => {
  const theClass = await makeClass(t);
  const [first, second, [amy]] = [await tabletOf(t, theClass), new Device(t), theClass.pupils];
  await (await first.visit("./")).tap("#home-classes", "Year 3");
  await first.page.tap("#names", amy.name);
  await tapPictures(first, amy.pictures);
  assert.equal(whoPlays(first), amy.name);
  await keepWin(first, "easy", 1);
  await (await first.visit("./")).tap("#finish");
  assert.equal(whoPlays(first), undefined);
  assert.deepEqual(first.page.items("#names"), NAMES);

  await second.visit(amy.card);
  assert.equal(whoPlays(second), amy.name);
  assert.equal(second.games().length, 1);
  assert.deepEqual((await second.visit("class/")).items("#names"), NAMES);
});

test("with no network a known pupil gets in, and their work is sent while another plays", async (t) => {
  const theClass = await makeClass(t);
  const [tablet, [amy, ben, cara]] = [await tabletOf(t, theClass), theClass.pupils];
  for (const pupil of [amy, ben]) await signIn(tablet, pupil);
  const reconnect = tablet.route("/api/", () => null);
  await signIn(tablet, amy);
  assert.equal(whoPlays(tablet), amy.name);
  await keepWin(tablet, "easy", 1);
  await signIn(tablet, ben);
  assert.deepEqual(tablet.games(), []);

  tablet.route("/api/");
  await (await tablet.visit("class/")).tap("#names", cara.name);
  assert.ok(tablet.page.find("#pictures").hidden && !tablet.page.find("#shut-out").hidden);
  await tablet.page.tap("#as-guest");
  reconnect();
  await tablet.visit("./");
  assert.equal(whoPlays(tablet), undefined);
  assert.equal(await serverPoints(tablet, amy.name), 10);
});

test("wrong pictures slow a tablet with no network, even across a reload, but only for a while", async (t) => {
  const theClass = await makeClass(t);
  const [tablet, [amy, ben]] = [await tabletOf(t, theClass), theClass.pupils];
  for (const pupil of [amy, ben]) await signIn(tablet, pupil);
  tablet.route("/api/");
  await (await tablet.visit("class/")).tap("#names", amy.name);
  for (const _ of [1, 2, 3]) await tapPictures(tablet, wrongFor(amy).slice(0, 3));
  assert.match(tablet.page.text("#lock [role=alert]"), /not your pictures/);
  await signIn(tablet, amy);
  assert.match(tablet.page.text("#wait"), /in 5 seconds/);
  assert.equal(whoPlays(tablet), ben.name);
  await tablet.wait(5000);
  await tapPictures(tablet, amy.pictures);
  assert.equal(whoPlays(tablet), amy.name);
});

test("new pictures end the old ones once the tablet has heard, and lose no work", async (t) => {
  const theClass = await makeClass(t);
  const [tablet, [amy]] = [await tabletOf(t, theClass), theClass.pupils];
  await signIn(tablet, amy);
  tablet.closePages();
  await keepWin(tablet, "easy", 1);
  await theClass.teach("POST", `/pupils/${amy.id}/pictures`);
  await tablet.visit("./");
  assert.match(tablet.page.text("#why-asking"), /Sign in to your class again/);
  const reconnect = tablet.route("/api/");
  await signIn(tablet, amy);
  assert.equal(whoPlays(tablet), undefined);
  reconnect();
  await signIn(tablet, theClass.pupils[0]);
  assert.equal(await serverPoints(tablet, amy.name), 10);
});

test("a new code reaches a tablet with a live pupil, and another asks for it", async (t) => {
  const theClass = await makeClass(t);
  const [used, unused] = [await tabletOf(t, theClass), await tabletOf(t, theClass)];
  await signIn(used, theClass.pupils[0]);
  await theClass.teach("POST", "/code");
  await signIn(used, theClass.pupils[1]);
  assert.equal(whoPlays(used), NAMES[1]);
  const page = await unused.visit("class/");
  assert.ok(page.find("#list").hidden && !page.find("#joining").hidden);
  await unused.visit(`online/?room=${theClass.code.toLowerCase()}`, { globals: { window: {} } });
  assert.deepEqual(unused.page.items("#names"), NAMES);
});

test("a removed pupil, and then a deleted class, leave no name on any tablet", async (t) => {
  const theClass = await makeClass(t);
  const [tablets, [amy, ben]] = [[], theClass.pupils];
  for (const _ of [1, 2]) tablets.push(await tabletOf(t, theClass));
  for (const pupil of [ben, amy]) await signIn(tablets[0], pupil);
  const expectNo = async (names) => {
    for (const tablet of tablets) {
      await tablet.visit("./");
      assert.doesNotMatch(everythingOn(tablet), names);
    }
  };
  await theClass.teach("DELETE", `/pupils/${amy.id}`);
  await expectNo(/Amy/);
  assert.match(tablets[0].page.text("#why-asking"), /taken your name off/);
  await theClass.teach("DELETE", "", { password: PASSWORD });
  await expectNo(/Ben|Cara|Year 3/);
});

test("a tablet that forgets a class keeps none of its names or cookies", async (t) => {
  const theClass = await makeClass(t);
  const tablet = await tabletOf(t, theClass);
  await signIn(tablet, theClass.pupils[0]);
  const page = await tablet.visit("class/");
  page.tap("#forget-class");
  await tablet.settle();
  await page.answer("Remove");
  await tablet.visit("./");
  assert.doesNotMatch(everythingOn(tablet), /Amy|Year 3/);
});

test("nothing but their pictures opens a pupil's profile, and contact does not grow with pupils", async (t) => {
  const theClass = await makeClass(t);
  const [tablet, [amy, ...others]] = [await tabletOf(t, theClass), theClass.pupils];
  const countContact = async () => {
    tablet.requests.length = 0;
    await tablet.visit("class/");
    return tablet.requests.filter((each) => each.includes("/api/")).length;
  };
  await signIn(tablet, amy);
  await keepWin(tablet, "easy", 1);
  await (await tablet.visit("account/")).tap("#save-progress");
  const [file, alone] = [tablet.page.download, await countContact()];
  for (const pupil of others) await signIn(tablet, pupil);
  assert.equal(await countContact(), alone);

  assert.deepEqual(await choosers(tablet), ["Cara"]);
  const page = await tablet.visit("account/");
  Object.assign(page.find("#progress-file"), { files: [new Blob([file])] }).onchange();
  await tablet.settle();
  assert.match(page.text("#keeping [role=alert]"), /A pupil saved this file/);
  const { otherProfiles } = await tablet.import("modes/local/pair.js");
  assert.equal(otherProfiles().length, 0);

  tablet.eraseStorage();
  await tablet.visit("./");
  assert.equal(whoPlays(tablet), undefined);
  assert.deepEqual((await tablet.visit("class/")).items("#names"), NAMES);
});

test("a pupil's sign-in signs their teacher out of that device", async (t) => {
  const laptop = new Device(t);
  await signUp(laptop, newName());
  const [theClass, teacher] = [await makeClass(t, laptop), laptop.playing];
  const page = await laptop.open(`class/?code=${theClass.code}`);
  await page.import(page.entry);
  laptop.page = null;
  await laptop.settle();
  assert.match(page.leftFor, /class\/teach\/\?code=/);
  assert.doesNotMatch(everythingOn(laptop), /pictures|card/);

  await signIn(laptop, theClass.pupils[0]);
  assert.ok(laptop.people.find(({ id }) => id === teacher.id).account.expired);
  const as = { "Fourinarow-Account": teacher.account.id };
  assert.equal((await call(laptop, "GET", "classes", undefined, as)).status, 401);
});

test("a pupil is told once of earlier profiles, and can bring in any but a classmate's", async (t) => {
  const theClass = await makeClass(t);
  const [tablet, [amy]] = [await tabletOf(t, theClass), theClass.pupils];
  for (const [seed, name] of ["ben", "Amy"].entries()) {
    await addPlayer(tablet, name);
    await keepWin(tablet, "easy", seed);
  }
  await signIn(tablet, amy);
  assert.match(tablet.page.text("#outbox"), /Did you play here before/);
  await signIn(tablet, amy);
  assert.ok(tablet.page.find("#outbox").hidden);
  const page = await tablet.visit("account/");
  assert.deepEqual(page.items("#earlier-players"), ["Amy"]);
  await page.tap("#earlier-players", "Amy");
  await keepOffered(page, () => true);
  assert.equal(await serverPoints(tablet, amy.name), 10);
  assert.deepEqual(await choosers(tablet), ["ben", amy.name]);
});

test("a pupil has one face on every tablet, whoever was there first", async (t) => {
  const theClass = await makeClass(t);
  const [[amy, ben], one, other] = [theClass.pupils, new Device(t), new Device(t)];
  await other.visit(ben.card);
  for (const tablet of [one, other]) {
    tablet.route("account/progress");
    await tablet.visit(amy.card);
  }
  assert.equal(one.playing.picture, other.playing.picture);
});

test("a cancelled card is explained on the tablet where its pupil was playing", async (t) => {
  const theClass = await makeClass(t);
  const [[amy], tablet] = [theClass.pupils, new Device(t)];
  await tablet.visit(amy.card);
  await theClass.teach("POST", `/pupils/${amy.id}/pictures`);
  await tablet.visit(amy.card);
  assert.match(tablet.page.text("#class-message"), /card/);
  assert.ok(!tablet.page.find("#profiles-dialog").open);
});

test("a classmate is named with no network, and a pupil's page is not kept for Back", async (t) => {
  const theClass = await makeClass(t);
  const [[amy, ben], tablet] = [theClass.pupils, new Device(t)];
  await tablet.visit(amy.card);
  tablet.route("/api/");
  const page = await tablet.visit("./");
  assert.equal((await page.import("account/names.js")).nameFor(ben.id), ben.name);
  await page.dispatch("pagehide");
  assert.ok(page.document.body.hidden);
  await page.dispatch("pageshow", { persisted: true });
  assert.ok(page.leftFor);
});

test("a classmate's invitation shows at the next poll, among the names and on Home", async (t) => {
  const theClass = await makeClass(t);
  const [[amy, ben], hers, his] = [theClass.pupils, new Device(t), new Device(t)];
  await hers.visit(amy.card);
  await his.visit(ben.card);
  await his.visit("class/?to=play");
  const page = await hers.visit("class/?to=play");
  assert.deepEqual(page.items("#names"), NAMES.slice(1));
  hers.page = null;
  await page.tap("#names", ben.name);
  await his.wait(4000);
  assert.match(his.page.text("#invitations"), /Amy Adams wants to play/);
  assert.match((await his.visit("./")).text("#play-word"), /Amy Adams wants to play/);
  assert.equal(his.page.find("#play").href, page.leftFor);
});

test("a pupil whom format 3 stored signs in offline, and finds their practice as they left it", async (t) => {
  const tablet = await deviceWith(t, "fixtures/browser-records-3.json");
  tablet.route("/api/", () => null);
  await signIn(tablet, { name: "Amy", pictures: ["rabbit", "turtle", "lion"] });
  assert.equal((await tablet.visit("./")).text("#next-name"), "1 of 2");
});
