// Plays live tables, ours or the peer's. Every viewer parses each update and applies it with the
// same JSON Patch library. The plan comes as a line of JSON; a second line starts the clock.
const assert = require("node:assert");
const http = require("node:http");
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { applyPatch } = require("rfc6902");
const { joinMatch, roll: peerRoll } = require("./match.js");

const FEAR = "The night watchman sees my face.";

class Viewer {
  copy = null;
  applied = 0;
  bytes = 0;
  actions = new Map();

  // A page is sent the actions that changed, and the ids of all of them.
  keepActions(changed, ids) {
    for (const action of changed) this.actions.set(action.id, action);
    this.actions = new Map(ids.map((id) => [id, this.actions.get(id)]));
  }

  take(whole, patch, bytes) {
    if (whole) this.copy = whole;
    else assert(applyPatch(this.copy, patch).every((error) => error === null));
    this.applied += 1;
    this.bytes += bytes;
  }
}

async function peerTable({ url }) {
  const viewers = Array.from({ length: 5 }, () => new Viewer());
  const seats = await joinMatch(url, viewers.length);
  seats.forEach(({ socket, state }, at) => {
    viewers[at].copy = state;
    socket.on("patch", (_match, _from, _to, patch) => viewers[at].take(null, patch, 0));
  });
  const check = () => viewers.forEach(({ copy }) => assert.equal(copy._stateID, seats[0].moves));
  return { id: seats[0].matchID, viewers, roll: () => peerRoll(seats[0], FEAR), check };
}

const agent = new http.Agent({ keepAlive: true });

function send(url, token, body) {
  const headers = { Authorization: `Bearer ${token}`, "Idempotency-Key": crypto.randomUUID() };
  return new Promise((resolve, reject) => {
    const request = http.request(url, { agent, method: body ? "POST" : "GET", headers }, (got) =>
      got.statusCode === 200 ? resolve(got.setEncoding("utf8")) : reject(got.statusCode),
    );
    request.on("error", reject).end(body);
  });
}

async function read(response) {
  let text = "";
  for await (const chunk of response) text += chunk;
  return text;
}

async function ourTable({ url, viewerTokens, rollers, withActions, compact = true }, id) {
  const path = `${url}/v1/campaigns/${id}`;
  const more = withActions ? "&actions=true&barred=true&changed_only=true" : "";
  const viewers = [];
  for (const token of viewerTokens) {
    const viewer = new Viewer();
    let unread = "";
    (await send(`${path}/stream?patch=true&compact=${compact}${more}`, token)).on(
      "data",
      (chunk) => {
        const events = (unread + chunk).split("\n\n");
        unread = events.pop();
        for (const event of events.filter((each) => each.startsWith("id: "))) {
          const data = JSON.parse(event.slice(event.indexOf("\ndata: ") + 7));
          if (withActions) viewer.keepActions(data.actions, data.action_ids);
          viewer.take(data.campaign, data.patch, Buffer.byteLength(event) + 2);
        }
      },
    );
    viewers.push(viewer);
  }
  let turn = 0;
  async function roll() {
    const [token, character_id] = rollers[turn++ % rollers.length];
    const body = JSON.stringify({ character_id, ability: "reason", fear: FEAR });
    await read(await send(`${path}/moves/day`, token, body));
  }
  async function check() {
    for (const [at, token] of viewerTokens.entries()) {
      const fresh = async (end) => JSON.parse(await read(await send(path + end, token)));
      assert.deepStrictEqual(viewers[at].copy, await fresh(""));
      if (!withActions) continue;
      const { actions } = await fresh("/actions?barred=true");
      assert.deepStrictEqual([...viewers[at].actions.values()], actions);
    }
  }
  return { id, viewers, roll, check };
}

// The clock runs until every viewer has applied every roll.
async function play(tables, { inFlight, pauseMs }, goesOn) {
  const waiting = [...tables];
  async function mover() {
    while (goesOn()) {
      const table = waiting.shift();
      table.rolls += 1;
      await table.roll();
      waiting.push(table);
      if (pauseMs) await sleep(pauseMs);
    }
  }
  await Promise.all(Array.from({ length: inFlight }, mover));
  const lags = ({ viewers, rolls }) => viewers.some(({ applied }) => applied < rolls);
  while (tables.some(lags)) await sleep(2);
}

async function main() {
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const plan = JSON.parse((await lines.next()).value);
  const tables = [];
  for (const id of plan.ids)
    tables.push({ ...(await (plan.rollers ? ourTable : peerTable)(plan, id)), rolls: 0 });
  const total = (of) => tables.reduce((sum, table) => sum + of(table), 0);
  const rolls = () => total((table) => table.rolls);
  const bytes = () => tables[0].viewers.map((_, at) => total(({ viewers }) => viewers[at].bytes));

  // Our first entry carries the whole campaign, as the peer's joining did.
  let left = tables.length * 2;
  await play(tables, { inFlight: 1 }, () => left-- > 0);
  const before = { rolls: rolls(), bytes: bytes() };
  console.log("ready");
  await lines.next();
  const began = performance.now();
  await play(tables, plan, () => performance.now() - began < plan.seconds * 1000);
  const [seconds, count] = [(performance.now() - began) / 1000, rolls() - before.rolls];
  const each = bytes().map((sent, at) => (sent - before.bytes[at]) / count);
  console.log(JSON.stringify({ count, seconds, bytes: each }));
  await lines.next();
  for (const table of tables) await table.check();
  console.log(JSON.stringify({ count: rolls(), ids: tables.map(({ id }) => id) }));
  process.exit(0);
}

main();
