// The API client against a scripted server on loopback, for faults that are hard to order up.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Api } from "../../../clients/web/api.js";

/** Each request gets the next of the replies. */
async function scripted(t, replies, options = {}) {
  const seen = [];
  const server = createServer(async (request, response) => {
    seen.push({ url: request.url, headers: request.headers, body: await text(request) });
    replies.shift()?.(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return { seen, api: new Api({ url: `http://127.0.0.1:${server.address().port}/`, ...options }) };
}

const json =
  (body, status = 200, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(JSON.stringify(body));
const hangUp = (response) => response.destroy();
const entry = (version) => `id: ${version}.e${version}\ndata: {"version":${version}}\n\n`;
const problem = (status, code) => `event: problem\ndata: ${JSON.stringify({ status, code })}\n\n`;
const stream = (body) => (response) => response.end(body);
const lastly = stream(problem(404, "not_found"));
const cursors = (seen) => seen.map(({ url }) => new URL(url, "http://x").searchParams.get("after"));

/** Follows until a lasting refusal. */
function heard(api, following = {}) {
  const entries = [];
  return new Promise((resolve) =>
    api.follow("c", {
      after: 0,
      onEntry: (entry) => entries.push(entry),
      onEnd: ({ code }) => resolve({ entries, code }),
      ...following,
    }),
  );
}

test("a command is sent again with the same key, and the next has another", async (t) => {
  const busy = json({ code: "rate_limited" }, 429, { "Retry-After": "1" });
  const proxy = (response) => response.writeHead(502).end("<h1>Bad gateway</h1>");
  const options = { token: "t", view: "table", language: "ru", user: "7" };
  const { api, seen } = await scripted(
    t,
    [hangUp, busy, proxy, json({ version: 2 }), json({})],
    options,
  );
  assert.deepEqual(await api.post("/v1/x", { a: 1 }, { ifVersion: 1 }), { version: 2 });
  await api.post("/v1/x");
  const keys = seen.map(({ headers }) => headers["idempotency-key"]);
  assert.deepEqual(
    keys.map((key) => key === keys[0]),
    [true, true, true, true, false],
  );
  const { url, body, headers } = seen[3];
  assert.deepEqual([url, body], ["/v1/x", '{"a":1}']);
  const names = ["authorization", "degoya-view", "accept-language", "degoya-user", "if-match"];
  assert.deepEqual(
    names.map((name) => headers[name]),
    ["Bearer t", "table", "ru", "7", '"1"'],
  );
});

test("a refusal is thrown whole, and not tried again", async (t) => {
  const refusal = { code: "wrong_phase", detail: "Not now.", overridable: true };
  const { api, seen } = await scripted(t, [json(refusal, 409), json({})]);
  await assert.rejects(api.post("/v1/x"), { name: "Problem", status: 409, ...refusal });
  assert.equal(seen.length, 1);
});

test("a server that never answers is given up on", async (t) => {
  const { api } = await scripted(t, [], { tries: 2, timeoutMs: 50 });
  await assert.rejects(api.get("/v1/x"), { code: "unreachable", status: 0 });
});

test("a stream resumes after its last whole entry", async (t) => {
  const cut = stream(entry(1) + entry(2).slice(0, -1));
  const away = json({ code: "unavailable" }, 503);
  const { api, seen } = await scripted(t, [
    cut,
    hangUp,
    away,
    stream(entry(2) + problem(429, "rate_limited")),
    lastly,
  ]);
  assert.deepEqual(await heard(api), {
    entries: [{ version: 1 }, { version: 2 }],
    code: "not_found",
  });
  assert.deepEqual(cursors(seen), ["0", "1.e1", "1.e1", "1.e1", "2.e2"]);
});

test("a silent stream is opened again", async (t) => {
  const silent = (response) => response.write(": heartbeat\n\n");
  const { api } = await scripted(t, [silent, lastly], { silenceMs: 3000 });
  assert.equal((await heard(api)).code, "not_found");
});

test("an event may come a byte at a time", async (t) => {
  async function trickle(response) {
    for (const byte of Buffer.from('id: 1.e\r\ndata: {"text":"Ключ\u2028"}\r\n\r\n')) {
      response.write(Buffer.of(byte));
      await setImmediate();
    }
    lastly(response);
  }
  const { api } = await scripted(t, [trickle]);
  assert.deepEqual((await heard(api)).entries, [{ text: "Ключ\u2028" }]);
});

test("a changed history starts over from the campaign as it now is", async (t) => {
  const changed = json({ code: "history_changed" }, 409);
  const { api, seen } = await scripted(t, [changed, json({ version: 3 }), lastly]);
  const resets = [];
  await heard(api, { after: 9, onReset: (campaign) => resets.push(campaign) });
  assert.deepEqual(resets, [{ version: 3 }]);
  assert.deepEqual(cursors(seen), ["9", null, "3"]);
});

test("an entry whose handler failed comes again", async (t) => {
  const { api, seen } = await scripted(t, [stream(entry(1)), lastly]);
  await heard(api, { onEntry: () => Promise.reject(new Error("chat is down")) });
  assert.deepEqual(cursors(seen), ["0", "0"]);
});
