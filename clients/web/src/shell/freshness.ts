// Keeps old code from talking to a newer service. The page may have come from a cache, or stayed
// open while the service was replaced, so at such moments its requests wait for a check.

import { dropKeptFiles } from "./kept-files";

const CHECK_MS = 15_000;
/** While replicas are being replaced they disagree, and the page must not reload in a loop. */
const LEAST_LIFE_MS = 5000;

export const home = new URL(".", location.href).href;

export const ownBuild = document.querySelector<HTMLMetaElement>("meta[name=build]")!.content;
const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const mayBeKept = Boolean(navigator.serviceWorker?.controller) || arrival?.type === "back_forward";

let checked: Promise<void> | undefined = mayBeKept ? undefined : Promise.resolve();

async function reload() {
  if ("caches" in window) await dropKeptFiles(home).catch(() => {});
  const wait = arrival?.type === "reload" ? LEAST_LIFE_MS - performance.now() : 0;
  setTimeout(() => location.reload(), wait);
  await new Promise(() => {});
}

async function check() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), CHECK_MS);
  const response = await fetch(`${home}build.json`, { cache: "no-store", signal: patience.signal });
  if (!response.ok) throw new TypeError("The service did not say which build it has.");
  if ((await response.json()).id !== ownBuild) await reload();
}

/** Has the next request check the build first. */
const doubt = () => void (checked = undefined);

/** Resolves if this code is the service's own, and otherwise reloads the page. */
export const whenCurrent = () =>
  (checked ??= check().catch((error) => {
    doubt();
    throw error;
  }));

let hasStreamed = false;

/** A `fetch` for the API. A restart ends every stream, so each new stream is a cause for doubt. */
export const fetchIfCurrent: typeof fetch = async (address, init) => {
  if (new URL(String(address)).pathname.endsWith("/stream")) {
    if (hasStreamed) doubt();
    hasStreamed = true;
  }
  await whenCurrent();
  return fetch(address, init).catch((error) => {
    if (!init?.signal?.aborted) doubt();
    throw error;
  });
};

/** Loads a part of the page. If it is missing, a newer build may have replaced it. */
export const loadPart = <Part>(load: () => Promise<Part>) =>
  load().catch(async (error) => {
    doubt();
    await whenCurrent().catch(() => {});
    throw error;
  });

export function watchForNewBuilds() {
  whenCurrent().catch(() => {});
  // The lobby has no stream, and a phone that sleeps may not notice that it has lost one.
  document.addEventListener("visibilitychange", () => document.hidden || doubt());
}
