import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";

const messagesIn = async (t, folder) =>
  (await new Device(t).open(folder)).import("platform/messages.js");

test("left to right, only a value that runs the other way is isolated", async (t) => {
  const messages = await messagesIn(t, "./");
  const text = messages.t("{one}: 3, {other}", { one: "علي", other: "Bo" });
  assert.equal(text, "\u2068علي\u2069: 3, Bo");
  assert.equal(messages.withoutIsolates(text), "علي: 3, Bo");
});

test("right to left, every value is isolated", async (t) => {
  assert.equal((await messagesIn(t, "ar/")).t("{name}.", { name: "Bo!" }), "\u2068Bo!\u2069.");
});

test("sentences are spaced as the language spaces them", async (t) => {
  assert.equal((await messagesIn(t, "ja/")).sentences("一。", "", "二。"), "一。二。");
  assert.equal((await messagesIn(t, "hi/")).sentences("一。", "", "二。"), "一。 二。");
});

test("a clock reads 0:00 only once the time is up", async (t) => {
  const { formatClock } = await messagesIn(t, "ar/");
  assert.deepEqual([125_000, 1, 0].map(formatClock), ["2:05", "0:01", "0:00"]);
});
