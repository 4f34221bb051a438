// Server-sent events over `fetch`, since `EventSource` cannot send a token.

/** @import {Campaign, StreamEntry} from "degoya-api" */
/** @import {Api} from "./api.js" */
import { Problem, backOff, pause } from "./api-problem.js";

/**
 * @typedef {object} Following
 * @property {number | string} [after] A version, or a cursor given to `onEntry`. By default, now.
 * @property {boolean} [campaign] Have the fresh campaign come with each entry.
 * @property {(entry: StreamEntry, cursor: string) => unknown} onEntry Awaited. If it throws, the
 *   entry comes again.
 * @property {(live: boolean) => void} [onLive] The connection was made, or lost.
 * @property {(campaign: Campaign) => unknown} [onReset] The log is not the one that was being
 *   followed, as after a restore. Following goes on from this campaign's version.
 * @property {(problem: Problem) => void} [onEnd] A lasting refusal, such as a lost seat.
 */

/** @param {Api} api @param {string} path of the campaign @param {Following} following */
export function follow(api, path, following) {
  let cursor = following.after;
  let connection = new AbortController();
  let stopped = false;
  let outdated = false;
  let failures = 0;

  async function listen() {
    // A cursor is fixed before connecting, or a drop before the first entry would lose some.
    if (outdated || cursor === undefined) {
      const campaign = await api.get(path);
      if (outdated && !stopped) await following.onReset?.(campaign);
      [cursor, outdated] = [campaign.version, false];
    }
    if (stopped) return;
    const mine = (connection = new AbortController());
    const watch = () => setTimeout(() => mine.abort(), api.options.silenceMs ?? 45_000);
    let watchdog = watch();
    try {
      const query = { after: cursor, campaign: following.campaign };
      const sent = { headers: api.headers(), signal: mine.signal };
      const response = await fetch(api.address(`${path}/stream`, query), {
        ...sent,
        cache: "no-store",
      });
      if (!response.ok || !response.body) throw await Problem.of(response);
      following.onLive?.(true);
      for await (const event of events(response.body)) {
        if (stopped) return;
        clearTimeout(watchdog);
        if (event.type === "problem") throw new Problem(JSON.parse(event.data));
        if (event.data && event.type === "message") {
          await following.onEntry(JSON.parse(event.data), event.id);
          cursor = event.id;
        }
        failures = 0;
        watchdog = watch();
      }
    } finally {
      clearTimeout(watchdog);
      mine.abort();
    }
  }

  async function keepListening() {
    while (!stopped) {
      const error = await listen().catch((error) => error);
      if (stopped) return;
      const problem = error instanceof Problem ? error : Problem.unreachable(error);
      following.onLive?.(false);
      if (problem.code === "history_changed") outdated = true;
      else if (!problem.passing && problem.code !== "unreachable")
        return following.onEnd?.(problem);
      await pause(backOff(problem, ++failures));
    }
  }

  keepListening();
  return () => {
    stopped = true;
    connection.abort();
  };
}

/** A heartbeat comes as an event with no data. @param {ReadableStream<Uint8Array>} body */
async function* events(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let event = { type: "message", id: "", data: "" };
  let unfinished = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (unfinished + decoder.decode(read.value, { stream: true })).split(/\r?\n/);
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const [, field, value = ""] = /^([^:]*):? ?(.*)$/s.exec(line) ?? [];
      if (field === "event") event.type = value;
      if (field === "id") event.id = value;
      if (field === "data") event.data += event.data ? `\n${value}` : value;
      if (line) continue;
      yield event;
      event = { type: "message", id: "", data: "" };
    }
  }
}
