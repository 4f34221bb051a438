import type { Action, Campaign, Entry, Rules } from "degoya-api";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Api } from "../server";
import { Problem } from "../server";

const PAGE = 60;
/** How many pages are read, at most, in search of entries that the viewer may see. */
const MOST_PAGES = 20;
const MOST_ENTRIES = 600;
const RETRY_MS = 2000;
const CAUSES_TO_REREAD = ["rules_reworded", "house_rules_changed", "pack_loaded", "words_erased"];

/** What the page knows of a campaign. */
export interface Known {
  campaign?: Campaign;
  rules?: Rules;
  actions: Action[];
  entries: Entry[];
  live: boolean;
  /** Why the campaign can no longer be read. */
  ended?: Problem;
}

/** A campaign and the end of its log, kept fresh. */
export function useCampaign(api: Api) {
  const [known, setKnown] = useState<Known>({ entries: [], actions: [], live: true });
  const watcher = useMemo(() => watch(api, setKnown), [api]);
  useEffect(() => {
    watcher.start();
    return watcher.stop;
  }, [watcher]);
  const oldest = known.entries.at(0)?.version ?? 1;
  return {
    ...known,
    catchUp: watcher.catchUp,
    hasEarlier: oldest > 1,
    loadEarlier: () => watcher.loadEarlier(oldest),
  };
}

/** Follows the campaign that `api` is for, and reports each change through `setKnown`. */
function watch(api: Api, setKnown: (change: (old: Known) => Known) => void) {
  const watching = new AbortController();
  const { signal } = watching;
  let latest: Campaign | undefined;

  const update = (change: (old: Known) => Partial<Known>) =>
    signal.aborted || setKnown((old) => ({ ...old, ...change(old) }));

  /** To a player, the Keeper's preparation is a run of empty entries. */
  async function logBefore(before: number) {
    let entries: Entry[] = [];
    for (let page = 0; page < MOST_PAGES && before > 1; page++) {
      const log = await api.get("/log", { before, limit: PAGE });
      entries = [...log.entries, ...entries];
      before = log.entries.at(0)?.version ?? 1;
      if (entries.filter(({ events }) => events.some(({ secret }) => !secret)).length >= PAGE / 3)
        break;
    }
    return { entries };
  }

  function show(campaign: Campaign, actions: Action[]) {
    if (latest && campaign.version <= latest.version) return;
    latest = campaign;
    update(() => ({ campaign, actions }));
  }

  /** Starts afresh from this campaign, even if it is older. */
  async function load(campaign: Campaign, actions: Action[]) {
    const [rules, { entries }] = await Promise.all([
      api.get("/rules"),
      logBefore(campaign.version + 1),
    ]);
    latest = campaign;
    update(() => ({ campaign, actions, rules, entries, ended: undefined }));
  }

  async function hear(entry: Entry, campaign: Campaign, actions: Action[]) {
    show(campaign, actions);
    // Such entries change how earlier entries read, or the wording of the rules.
    const isMine = entry.events.some(
      (event) => event.type === "seat_updated" && event.seat_id === campaign.me.seat_id,
    );
    if (
      entry.undoes !== null ||
      entry.undone ||
      isMine ||
      entry.events.some(({ type }) => CAUSES_TO_REREAD.includes(type))
    ) {
      const [rules, { entries }] = await Promise.all([api.get("/rules"), logBefore(entry.version)]);
      update(() => ({ rules, entries }));
    }
    update((old) => ({
      // Empty entries must not push out the rest. Those at the ends are kept for their versions.
      entries: [
        ...old.entries.filter((each, at) => !at || each.events.length).slice(-MOST_ENTRIES),
        entry,
      ],
    }));
  }

  async function start() {
    const onLive = (live: boolean) => update(() => ({ live }));
    let after: string | undefined;
    while (!signal.aborted) {
      try {
        const updates = api.follow({ after, signal, onLive, actions: true, barred: true });
        for await (const { entry, campaign, actions = [], cursor } of updates) {
          await (entry ? hear(entry, campaign, actions) : load(campaign, actions));
          after = cursor;
        }
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (!error.retryable) return update(() => ({ ended: error }));
        // The rules or the log could not be read, so the same update must come again.
        onLive(false);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS + error.retryAfter * 1000));
      }
    }
  }

  return {
    start,
    stop: () => watching.abort(),
    /** Shows one's own command without waiting for the stream. */
    async catchUp(version: number) {
      if (latest && latest.version >= version) return;
      await Promise.all([
        api.request("GET", "", undefined, { tries: 1 }),
        api.request("GET", "/actions", undefined, { tries: 1, query: { barred: true } }),
      ]).then(
        // If play went on between the two answers, they do not match, and the stream brings both.
        ([campaign, offered]) =>
          campaign.version === offered.version && show(campaign, offered.actions),
        () => {},
      );
    },
    async loadEarlier(before: number) {
      const { entries } = await logBefore(before);
      update((old) =>
        old.entries[0]?.version === before ? { entries: [...entries, ...old.entries] } : {},
      );
    },
  };
}
