import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Device } from "../support/device.js";

const CASES = JSON.parse(readFileSync(new URL("../../../cases/codes.json", import.meta.url)));

test("a typed code is read as the server reads it", async (t) => {
  const { plainCode } = await new Device(t).import("platform/codes.js");
  assert.deepEqual(Object.keys(CASES).map(plainCode), Object.values(CASES));
});
