// A client for Degoya's REST API. It needs only `fetch`, and imports only its `api-*.js` siblings.

/** @import {Following} from "./api-stream.js" */
import { Problem, backOff, pause } from "./api-problem.js";
import { follow } from "./api-stream.js";

export { Problem };

/**
 * @typedef {object} Options
 * @property {string} [url] The server; by default, the page's own origin.
 * @property {string} [token]
 * @property {string} [user] Sent as `Degoya-User`.
 * @property {"table"} [view] Sent as `Degoya-View`.
 * @property {string} [language] By default, the browser's.
 * @property {number} [tries] How often a request is sent before its failure is final.
 * @property {number} [timeoutMs] How long one try may take.
 * @property {number} [silenceMs] A stream without a heartbeat for so long is opened again.
 *
 * @typedef {object} Extras
 * @property {string} [key] The idempotency key; by default a random one.
 * @property {number} [ifVersion] Run only at this version of the campaign.
 * @property {Record<string, string | number | boolean | undefined>} [query]
 * @property {number} [tries]
 * @property {number} [timeoutMs]
 */

/** Plain HTTP pages have no `crypto.randomUUID`. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} campaignId @param {string} [rest] such as `/moves/day` */
export const campaignPath = (campaignId, rest = "") =>
  `/v1/campaigns/${encodeURIComponent(campaignId)}${rest}`;

export class Api {
  /** @param {Options} [options] */
  constructor(options = {}) {
    this.options = options;
  }

  /** The same client with some options changed. @param {Options} options */
  but(options) {
    return new Api({ ...this.options, ...options });
  }

  /** @param {string} path @param {Extras["query"]} [query] */
  address(path, query = {}) {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
    return `${(this.options.url ?? "").replace(/\/+$/, "")}${path}${given.length ? `?${search}` : ""}`;
  }

  headers() {
    const { token, user, view, language } = this.options;
    const headers = new Headers();
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (user !== undefined) headers.set("Degoya-User", user);
    if (view) headers.set("Degoya-View", view);
    if (language) headers.set("Accept-Language", language);
    return headers;
  }

  /**
   * The body of a successful answer. Every try carries the same key, so a command lands once.
   * @param {string} method @param {string} path
   * @param {object | Blob} [body] A Blob is sent as it is, anything else as JSON.
   * @param {Extras} [extras]
   * @returns {Promise<string>}
   * @throws {Problem}
   */
  async text(method, path, body, extras = {}) {
    const { tries = 5, timeoutMs = 30_000 } = { ...this.options, ...extras };
    const headers = this.headers();
    if (method !== "GET") headers.set("Idempotency-Key", extras.key ?? randomKey());
    if (extras.ifVersion !== undefined) headers.set("If-Match", `"${extras.ifVersion}"`);
    const isJson = body !== undefined && !(body instanceof Blob);
    if (isJson) headers.set("Content-Type", "application/json");
    const sent = { method, headers, body: isJson ? JSON.stringify(body) : body };

    for (let tried = 1; ; tried++) {
      let problem;
      try {
        const signal = AbortSignal.timeout(timeoutMs);
        const response = await fetch(this.address(path, extras.query), { ...sent, signal });
        if (response.ok) return await response.text();
        problem = await Problem.of(response);
      } catch (cause) {
        problem = Problem.unreachable(cause);
      }
      // Nobody watches a button for minutes: a long Retry-After is the caller's to handle.
      if (!problem.passing || tried >= tries || problem.retryAfter > 15) throw problem;
      await pause(backOff(problem, tried));
    }
  }

  /**
   * @param {string} method @param {string} path @param {object | Blob} [body]
   * @param {Extras} [extras]
   * @returns {Promise<any>} The answer's JSON.
   */
  async send(method, path, body, extras) {
    const text = await this.text(method, path, body, extras);
    try {
      return text ? JSON.parse(text) : null;
    } catch (cause) {
      throw Problem.unreachable(cause); // Something else answered, such as a captive portal.
    }
  }

  /** @param {string} path @param {Extras["query"]} [query] */
  get(path, query) {
    return this.send("GET", path, undefined, { query });
  }

  /** @param {string} path @param {object | Blob} [body] @param {Extras} [extras] */
  post(path, body = {}, extras) {
    return this.send("POST", path, body, extras);
  }

  /**
   * Follow a campaign's log: every entry once and in order, whatever happens to the connection.
   * @param {string} campaignId @param {Following} following
   * @returns {() => void} Stops following.
   */
  follow(campaignId, following) {
    return follow(this, campaignPath(campaignId), following);
  }
}
