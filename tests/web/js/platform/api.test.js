import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "../support/device.js";

async function callAnsweredBy(t, answer) {
  const device = new Device(t);
  device.route("/api/", answer);
  return (await device.import("platform/api.js")).call("GET", "anything");
}

test("a refusal is put in the page's own words for its code", async (t) => {
  const refusal = { detail: "The server’s words.", code: "room_not_found", values: { count: 7 } };
  const answer = () => Response.json(refusal, { status: 404 });
  await assert.rejects(callAnsweredBy(t, answer), { status: 404, message: /may be mistyped/ });
});

test("a Wi-Fi login page is no answer from the server", async (t) => {
  const answer = () => new Response("<html>");
  await assert.rejects(callAnsweredBy(t, answer), { status: 0, message: /cannot be reached/ });
});
