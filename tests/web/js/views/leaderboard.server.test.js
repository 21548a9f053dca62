import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";

for (const takesPasswords of [true, false]) {
  test(`over plain HTTP, a private list offers Sign in only if it works: ${takesPasswords}`, async (t) => {
    const device = new Device(t);
    const refusal = { code: "lists_private", values: {}, detail: "" };
    device.route("v1/leaderboard", async () => Response.json(refusal, { status: 401 }));
    device.route("v1/sign-up", async () =>
      Response.json({ sign_up: "code", takes_passwords: takesPasswords }),
    );
    const globals = { self: { isSecureContext: false }, FormData: Map.bind(null, []) };
    const page = await device.start("leaderboard/", { globals });
    assert.match(page.text("#state"), /only players who are signed in/);
    assert.equal(page.find("#sign-in-to-read").hidden, !takesPasswords);
  });
}
