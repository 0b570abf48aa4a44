// The service worker. The build puts RELEASE, FILES and LANGUAGE_FILES in front of this.
//
// Every file but the page has its content's hash in its name, so a page can only ever load the
// script and wasm of its own release.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Caches belong to the whole origin, which other copies of the game may share.
const FAMILY = `trifold ${HOME} `;
const CACHE = FAMILY + RELEASE;

/**
 * The host's page if it is of this release, as it still is after its theme is edited.
 * @param {string} address
 */
async function fetchPage(address) {
  const response = await fetch(address, { cache: "no-cache" });
  const html = await response.text();
  if (!response.ok || !html.includes(RELEASE)) throw new Error("the host has another release");
  return html;
}

async function storePage() {
  // Some hosts, such as storage buckets, have no page at a folder's own address.
  const html = await fetchPage(`${HOME}index.html`).catch(() => fetchPage(HOME));
  const page = new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } });
  await (await caches.open(CACHE)).put(HOME, page);
}

/** This release's files for the languages that the player has had. language.js stores each as it arrives. */
async function usedLanguages() {
  /** @param {string} file */
  const withoutHash = (file) => file.replace(/-\w+\.bin$/, "");
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  const stems = kept.flat().map(({ url }) => withoutHash(url));
  return LANGUAGE_FILES.filter((file) => stems.includes(HOME + withoutHash(file)));
}

async function install() {
  const files = [...FILES, ...(await usedLanguages())];
  const cache = await caches.open(CACHE);
  // On a first visit the page has put its wasm here.
  const stored = await Promise.all(files.map((file) => cache.match(file, { ignoreVary: true })));
  await cache.addAll(files.filter((_, index) => !stored[index]));
  await storePage();
  // An open game has all that it needs, so taking over does not disturb it.
  await worker.skipWaiting();
}

/** The release before this one stays, for a page that is loading at this very moment. */
async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const isPage = request.mode === "navigate" && (address === HOME || address === `${HOME}index.html`);
  if (isPage) event.waitUntil(storePage().catch(() => {}));
  const stored = isPage ? caches.match(HOME, { cacheName: CACHE }) : caches.match(request, { ignoreVary: true });
  event.respondWith(stored.then((response) => response ?? fetch(request)));
});
