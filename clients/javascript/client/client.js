/** @import {Action, paths} from "degoya-client/schema" */
/** @import {DeviceCode} from "./device-flow.js" */
/** @import {Connect, FollowOptions} from "./stream.js" */
import { postForm, runDeviceFlow } from "./device-flow.js";
import { fetchWithRetries } from "./retry.js";
import { serverEvents } from "./server-events.js";
import { followCampaign, followFeed } from "./stream.js";

/**
 * @typedef {object} Options
 * @property {string} url The server. It may end in a path prefix.
 * @property {string} [token]
 * @property {string} [campaignId] A path that does not start with `/v1/` lies under this campaign.
 * @property {string} [user] Sent as `Degoya-User`.
 * @property {"table"} [view] Sent as `Degoya-View`. With `table`, no answer holds a secret.
 * @property {string} [language] By default the browser's; in Node, or with `*`, the campaign's.
 * @property {number} [tries] How often a request is sent before its failure is final: 5.
 * @property {number} [timeoutMs] How long one try may take: 30,000.
 * @property {typeof fetch} [fetch] Sends the requests, in place of the global `fetch`.
 */

/** @typedef {Record<string, string | number | boolean | string[] | null | undefined>} Query */

/**
 * @typedef {object} RequestOptions
 * @property {Query} [query]
 * @property {string} [key] The idempotency key. By default, a random one.
 * @property {number} [ifVersion] Run only at this version of the campaign.
 * @property {"text" | "blob"} [as] Give the answer so, and not as parsed JSON.
 * @property {number} [tries]
 * @property {number} [timeoutMs]
 * @property {AbortSignal} [signal]
 */

/** @typedef {Record<string, string[] | string | number | boolean | undefined>} Values */

/**
 * @typedef {object} ActExtras
 * @property {boolean} [askFirst] No warning was shown, so refuse if the action now has one.
 * @property {boolean} [force] A Keeper goes past the rule that bars the action.
 * @property {number[]} [dice] The faces of real dice, where the action `takes_dice`.
 */

/** @typedef {ActExtras & Omit<RequestOptions, "as" | "query">} ActOptions */

/**
 * The schema's type for the answer from a path that is written out with no id in it; else `any`.
 * @template {string} Method @template {string} Path
 * @typedef {(Path extends `/v1/${string}` ? Path : `/v1/campaigns/{campaign_id}${Path}`) extends
 *   infer Route extends keyof paths
 *   ? paths[Route] extends Record<Method, {responses: infer Responses}>
 *     ? Responses[keyof Responses & (200 | 201)] extends {content: {"application/json": infer Body}}
 *       ? Body : any
 *     : any
 *   : any} Answer
 */

const OPTIONS = "url token campaignId user view language tries timeoutMs fetch".split(" ");

/** An idempotency key that nobody can guess. Plain HTTP pages have no `crypto.randomUUID`. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A list repeats its name, and null is left out. @param {Query} [query] */
function search(query = {}) {
  const pairs = Object.entries(query).flatMap(([name, given]) =>
    [given ?? []].flat().map((value) => [name, String(value)]),
  );
  return pairs.length ? `?${new URLSearchParams(pairs)}` : "";
}

/** One caller of one server. */
export class Client {
  /** @param {Options} options */
  constructor(options) {
    // A misspelt `view` or `user` would otherwise show secrets, or act as the wrong person.
    const unknown = Object.keys(options).filter((name) => !OPTIONS.includes(name));
    if (unknown.length) throw new TypeError(`Unknown options: ${unknown.join(", ")}`);
    if (typeof options.url !== "string") throw new TypeError("The option `url` is needed.");
    /** @type {Readonly<Options>} */
    this.options = Object.freeze({ ...options, url: options.url.replace(/\/+$/, "") });
  }

  /** A client with some options changed. @param {Partial<Options>} options */
  withOptions(options) {
    return new Client({ ...this.options, ...options });
  }

  /**
   * Read something. With no path, the whole campaign.
   * @template {string} [Path=""]
   * @param {Path} [path] @param {Query} [query] @returns {Promise<Answer<"get", Path>>}
   */
  get(path, query) {
    return this.request("GET", path ?? "", undefined, { query });
  }

  /**
   * @template {string} Path
   * @param {Path} path @param {object | Blob} [body] @param {Omit<RequestOptions, "as">} [options]
   * @returns {Promise<Answer<"post", Path>>}
   */
  post(path, body = {}, options) {
    return this.request("POST", path, body, options);
  }

  /**
   * All that the caller can do in play now, most pressing first.
   * @param {{barred?: boolean}} [query] `barred` adds what a Keeper could do with `force`.
   * @returns {Promise<Action[]>}
   */
  async actions(query) {
    return (await this.get("/actions", query)).actions;
  }

  /**
   * Do an action, and get its command's receipt.
   * @param {Action | string} action An action, or its id.
   * @param {Values} [values] What was filled in, by the names of the action's fields.
   * @param {ActOptions} [options]
   * @returns {Promise<any>}
   */
  act(action, values = {}, { askFirst, force, dice, ...options } = {}) {
    const id = encodeURIComponent(typeof action === "string" ? action : action.id);
    const body = { values, ask_first: askFirst, force, dice };
    return this.request("POST", `/actions/${id}`, body, options);
  }

  /**
   * The answer's JSON, or a `Problem`. Every try has the same key, so a command lands once.
   * @param {string} method @param {string} path
   * @param {object | Blob} [body] A Blob is sent as it is, anything else as JSON.
   * @param {RequestOptions} [options]
   * @returns {Promise<any>}
   */
  async request(method, path, body, options = {}) {
    const headers = this.#headers();
    if (method !== "GET") headers.set("Idempotency-Key", options.key ?? randomKey());
    if (options.ifVersion !== undefined) headers.set("If-Match", `"${options.ifVersion}"`);
    const isJson = body !== undefined && !(body instanceof Blob);
    if (isJson) headers.set("Content-Type", "application/json");
    const init = { method, headers, body: isJson ? JSON.stringify(body) : body };
    /** @param {Response} response */
    const read = async (response) =>
      options.as ? response[options.as]() : JSON.parse((await response.text()) || "null");
    const address = this.#address(path) + search(options.query);
    return fetchWithRetries(address, init, read, { ...this.options, ...options });
  }

  /**
   * Every entry of the campaign's log, once and in order, whatever happens to the connection. A
   * refusal that will not pass, such as a lost seat, is thrown as a `Problem`.
   * @param {FollowOptions} [options]
   */
  follow(options = {}) {
    const { actions, barred, signal } = options;
    /** @param {string} path @param {Query} [query] */
    const get = (path, query) => this.request("GET", path, undefined, { query, tries: 1, signal });
    const read = async () => {
      if (!actions) return { campaign: await get("") };
      const [campaign, early] = await Promise.all([get(""), get("/actions", { barred })]);
      // The stream goes on from the campaign, so it would not mend actions that are older.
      const offered = early.version < campaign.version ? await get("/actions", { barred }) : early;
      return { campaign, actions: offered.actions };
    };
    const query = { patch: true, compact: true, actions, barred, changed_only: actions };
    const connect = this.#connector("/stream", query, options);
    return followCampaign(read, connect, options);
  }

  /**
   * The entries of every campaign that the caller may read, on one connection. For a bot's account,
   * that is wherever its users sit.
   * @param {FollowOptions} [options]
   */
  followAll(options = {}) {
    return followFeed(this.#connector("/v1/stream", { users: options.users }, options), options);
  }

  /**
   * Ask a person for a token by the OAuth device flow, and return a client that has it. If they
   * refuse or the code runs out, the `Problem` has the code `access_denied` or `expired_token`.
   * @param {string} clientId The name that the person sees.
   * @param {string[]} scopes
   * @param {(code: DeviceCode) => unknown} onCode Shows them where to approve.
   * @param {{signal?: AbortSignal}} [options]
   */
  async authorize(clientId, scopes, onCode, { signal } = {}) {
    const { url } = this.options;
    const granted = await runDeviceFlow(url, clientId, scopes, onCode, { ...this.options, signal });
    return this.withOptions({ token: granted.access_token, campaignId: granted.campaign_id });
  }

  /** Give this client's token up, so that it works no more. */
  async revoke() {
    await postForm(this.options.url, "revoke", { token: this.options.token ?? "" }, this.options);
  }

  /** @param {string} path @param {Query} query @param {FollowOptions} options @returns {Connect} */
  #connector(path, query, options) {
    // A bad path or header throws here, where it cannot be taken for a lost connection.
    const [address, headers] = [this.#address(path), this.#headers()];
    const settings = { ...options, fetch: this.options.fetch };
    return (after) => serverEvents(address + search({ ...query, after }), headers, settings);
  }

  /** @param {string} path */
  #address(path) {
    const { url, campaignId } = this.options;
    if (!path.startsWith("/v1/")) {
      if (!campaignId || !/^(\/|$)/.test(path)) {
        throw new TypeError(`"${path}" must start with /v1/, or with / and have a campaignId.`);
      }
      path = `/v1/campaigns/${encodeURIComponent(campaignId)}${path}`;
    }
    return url + path;
  }

  #headers() {
    const { token, user, view, language } = this.options;
    const headers = new Headers();
    if (token) headers.set("Authorization", `Bearer ${token}`);
    if (user !== undefined) headers.set("Degoya-User", user);
    if (view) headers.set("Degoya-View", view);
    if (language) headers.set("Accept-Language", language);
    return headers;
  }
}
