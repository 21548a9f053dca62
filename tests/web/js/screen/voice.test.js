import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";

const ENGLISH = { name: "Local", lang: "en-GB", localService: true };
const REMOTE = { name: "Remote", lang: "en-US", localService: false, default: true };
const GERMAN = { name: "German", lang: "de-DE", localService: true };

/** A game screen that says "Your turn". Nothing that is spoken ever finishes. */
async function screenWith(t, voices, { isHeldBack = false } = {}) {
  const speech = {
    voices,
    isHeldBack,
    said: [],
    speaking: [],
    getVoices: () => speech.voices,
    cancel: () => speech.speaking.splice(0),
    speak({ text, voice, onstart }) {
      if (speech.isHeldBack) return;
      speech.said.push(`${voice.name}: ${text}`);
      speech.speaking.push(text);
      onstart();
    },
  };
  let onMutation = () => {};
  const page = await new Device(t).open("play/", {
    globals: {
      window: { speechSynthesis: speech },
      speechSynthesis: speech,
      navigator: { languages: [] },
      SpeechSynthesisUtterance: class {
        constructor(text) {
          this.text = text;
        }
      },
      MutationObserver: class {
        constructor(listener) {
          onMutation = listener;
        }
        observe() {}
      },
    },
  });
  const boxes = ["#status", "#advice"].map((id) =>
    Object.assign(page.find(id), { getClientRects: () => [{}] }),
  );
  page.document.querySelectorAll = () => boxes;
  page.find("#status").textContent = "Your turn";
  await (await page.import("account/profiles.js")).openProfile();
  (await page.import("screen/sounds.js")).connectVoiceButton(page.find("#voice"));

  function show(box, text, milliseconds = 150) {
    page.find(box).textContent = text;
    onMutation();
    return page.device.wait(milliseconds);
  }
  return { page, speech, show };
}

async function reading(t, options) {
  const screen = await screenWith(t, [REMOTE, GERMAN, ENGLISH], options);
  await screen.page.tap("#voice");
  return screen;
}

test("only a local voice of the language is offered or used, even if it comes late", async (t) => {
  const { page, speech } = await screenWith(t, [REMOTE, GERMAN]);
  assert.ok(page.find("#voice").hidden);
  speech.voices.push(ENGLISH);
  speech.onvoiceschanged();
  await page.device.wait(60_000);
  assert.deepEqual([page.find("#voice").hidden, speech.said], [false, []]);
  assert.doesNotMatch(page.device.requests.join(), /voice\.js/);
  await page.tap("#voice");
  assert.deepEqual(speech.said, ["Local: Your turn"]);
});

test("each turn is read in place of the last, and words that pass quickly are not", async (t) => {
  const { page, speech, show } = await reading(t);
  await show("#status", "Hop is thinking…", 500);
  page.find("four-board[data-main]").dataset.moves = "44";
  await show("#status", "Your turn");
  assert.deepEqual([speech.said.length, speech.speaking], [2, ["Your turn"]]);
  await show("#advice", "Look at the middle.");
  assert.deepEqual(speech.speaking, ["Look at the middle."]);
});

test("turning it off silences it at once", async (t) => {
  const { page, speech, show } = await reading(t);
  await page.tap("#voice");
  await show("#status", "You win!");
  assert.deepEqual([speech.said.length, speech.speaking], [1, []]);
});

test("a countdown is read once, without pictures or direction marks", async (t) => {
  const { speech, show } = await reading(t);
  for (const seconds of [30, 25])
    await show("#advice", `🐸 \u2068علي\u2069 has ${seconds} seconds.`);
  assert.deepEqual(speech.said, ["Local: Your turn", "Local: علي has 30 seconds."]);
});

test("speech that the browser held back comes with the first tap", async (t) => {
  const { page, speech } = await reading(t, { isHeldBack: true });
  speech.isHeldBack = false;
  page.document.dispatchEvent(new Event("click"));
  assert.deepEqual(speech.speaking, ["Your turn"]);
});
