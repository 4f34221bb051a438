// The campaign as this user's own seat sees it. It stays in this browser: Foundry sends every chat
// message to every player, whispers included.

/** @import {Campaign} from "degoya-api" */
/** @import {Api} from "./api.js" */
import { Problem, campaignPath } from "./api.js";
import { campaignId, ownApi } from "./settings.js";
import { Unable, warn } from "./words.js";

/** @type {Campaign | null} */
let campaign = null;
/** @type {Api | null} */
let listening = null;
let stop = () => {};

/** Fires `change`. */
export const news = new EventTarget();
export const current = () => campaign;

/** @param {Campaign | null} fresh */
function take(fresh) {
  campaign = fresh;
  news.dispatchEvent(new Event("change"));
}

/** @param {Api} api */
async function refresh(api) {
  const fresh = await api.get(campaignPath(campaignId())).catch(() => null);
  if (fresh && api === listening && fresh.version > (campaign?.version ?? 0)) take(fresh);
}

export function sitDown() {
  stop();
  take(null);
  const api = (listening = ownApi());
  if (!api) return;
  stop = api.follow(campaignId(), {
    campaign: true,
    // Entries bring the campaign with them, but there may be none for a long while.
    onLive: (live) => live && refresh(api),
    onEntry: (entry) => take(entry.campaign ?? null),
    onReset: take,
    onEnd(problem) {
      take(null);
      warn(problem);
    },
  });
}

export function seated() {
  const api = ownApi();
  if (!api) throw new Unable("noSeat");
  return api;
}

/** @param {unknown} error */
export const mayForce = (error) =>
  error instanceof Problem && error.overridable && campaign?.me.role === "keeper";

/** @returns {Promise<Campaign>} */
export const read = () => seated().get(campaignPath(campaignId()));

/** @param {string} path under the campaign @param {object} [body] @param {string} [key] */
export const command = (path, body = {}, key) =>
  seated().post(campaignPath(campaignId(), path), body, { key });
