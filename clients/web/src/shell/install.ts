import { home, ownBuild, whenCurrent } from "./freshness";
import { cacheName, dropKeptFiles } from "./kept-files";

const AFTER_LOADING_MS = 2000;

/** The page's service worker, once it is active. There is none on plain HTTP, or if it is barred. */
export async function serviceWorker() {
  const registration = await navigator.serviceWorker?.register("worker.js").catch(() => {});
  if (!registration) return;
  const coming = registration.installing ?? registration.waiting;
  while (coming && !registration.active && coming.state !== "redundant")
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  return registration.active ? registration : undefined;
}

/** Runs work that can wait, so that it takes none of a slow connection from the first screen. */
export const afterLoading = (work: () => unknown) => setTimeout(work, AFTER_LOADING_MS);

/**
 * Keeps whatever this visit loaded and the worker lacks. The worker does not know the reader's
 * language, and an older page that finds itself out of date empties every cache, even the new one.
 */
async function keepThisVisit() {
  const name = cacheName(home, ownBuild);
  const cache = await caches.open(name);
  const loaded = performance.getEntriesByType("resource").map((entry) => entry.name);
  for (const address of [...loaded.filter((each) => each.startsWith(`${home}assets/`)), home])
    if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(address);
  await dropKeptFiles(home, name);
}

async function install() {
  // With a full disk or no network, the next visit tries again.
  if (await serviceWorker()) await keepThisVisit().catch(() => {});
}

/** Installs the service worker, and waits for the service if it is out of reach. */
export const installSoon = (): unknown =>
  afterLoading(() => whenCurrent().then(install, installSoon));
