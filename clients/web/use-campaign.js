/** @import {Campaign, Entry, Log, Rules} from "degoya-api" */
/** @import {Api} from "./api.js" */
import { backOff, pause } from "./api-problem.js";
import { Problem, campaignPath } from "./api.js";
import { useEffect, useMemo, useState } from "./vendor/hooks.js";

const PAGE = 60;
const MOST_ENTRIES = 600;

/**
 * @typedef {object} Picture What the page knows of a campaign.
 * @property {Campaign} [campaign]
 * @property {Rules} [rules]
 * @property {Entry[]} entries
 * @property {Entry} [news] The last entry that came while the page was watching.
 * @property {Entry} [xCard] The last of those that played the X-card.
 * @property {boolean} live
 * @property {Problem} [ended] Why the campaign can no longer be read.
 */

/** A campaign and the end of its log, kept fresh. @param {Api} api @param {string} id */
export function useCampaign(api, id) {
  const [picture, setPicture] = useState(/** @type {Picture} */ ({ entries: [], live: true }));
  const watcher = useMemo(() => watch(api, id, setPicture), [api, id]);
  useEffect(() => {
    watcher.start();
    return watcher.stop;
  }, [watcher]);
  return { ...picture, catchUp: watcher.catchUp, loadEarlier: watcher.loadEarlier };
}

/**
 * @param {Api} api @param {string} id
 * @param {(change: (old: Picture) => Picture) => void} setPicture
 */
function watch(api, id, setPicture) {
  let stopped = false;
  let unfollow = () => {};
  /** @type {Campaign | undefined} */
  let latest;

  /** @param {(old: Picture) => Partial<Picture>} change */
  const update = (change) => stopped || setPicture((old) => ({ ...old, ...change(old) }));

  /** @param {number} before @returns {Promise<Log>} */
  const logBefore = (before) => api.get(campaignPath(id, "/log"), { before, limit: PAGE });

  /** @param {Campaign} campaign */
  function show(campaign) {
    if (latest && campaign.version <= latest.version) return;
    latest = campaign;
    update(() => ({ campaign }));
  }

  /** Starts afresh from this campaign, even if it is older. @param {Campaign} campaign */
  async function load(campaign) {
    const [rules, { entries }] = await Promise.all([
      api.get(campaignPath(id, "/rules")),
      logBefore(campaign.version + 1),
    ]);
    latest = campaign;
    update(() => ({ campaign, rules, entries, ended: undefined }));
  }

  /** @param {Entry} entry @param {Campaign} campaign */
  async function hear(entry, campaign) {
    /** @param {Entry["events"][number]["type"]} type */
    const has = (type) => entry.events.some((event) => event.type === type);
    show(campaign);
    // These change how earlier entries read, or the wording of the rules.
    const isMine = entry.events.some(
      (event) => event.type === "seat_updated" && event.seat_id === campaign.me.seat_id,
    );
    if (entry.undoes !== null || entry.undone || isMine || has("rules_reworded")) {
      const [rules, { entries }] = await Promise.all([
        api.get(campaignPath(id, "/rules")),
        logBefore(entry.version),
      ]);
      update(() => ({ rules, entries }));
    }
    update((old) => ({
      entries: [...old.entries.slice(-MOST_ENTRIES), entry],
      news: entry,
      xCard: has("x_card_played") ? entry : old.xCard,
    }));
  }

  async function start() {
    for (let failures = 1; !stopped; failures++) {
      try {
        const first = await api.get(campaignPath(id));
        await load(first);
        if (stopped) return;
        unfollow = api.follow(id, {
          after: first.version,
          campaign: true,
          onEntry: ({ campaign, ...entry }) => campaign && hear(entry, campaign),
          onLive: (live) => update(() => ({ live })),
          onReset: load,
          onEnd: (ended) => update(() => ({ ended })),
        });
        return;
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (!error.passing) return update(() => ({ ended: error }));
        update(() => ({ live: false }));
        await pause(backOff(error, failures));
      }
    }
  }

  return {
    start,
    stop() {
      stopped = true;
      unfollow();
    },
    /** Shows one's own command without waiting for the stream. @param {number} version */
    async catchUp(version) {
      if (latest && latest.version >= version) return;
      await api.send("GET", campaignPath(id), undefined, { tries: 1 }).then(show, () => {});
    },
    /** @param {number} before */
    async loadEarlier(before) {
      const { entries } = await logBefore(before);
      update((old) =>
        old.entries[0]?.version === before ? { entries: [...entries, ...old.entries] } : {},
      );
    },
  };
}
