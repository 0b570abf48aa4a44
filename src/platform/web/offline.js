// The page's side of the service worker.
/* exported playOffline */
"use strict";

/**
 * @param {DOMStringMap} game The names that the build put in the page.
 * @param {Response | undefined} download The wasm that the game is running.
 * @param {Promise<Map<string, Response>>} parts Its later parts, by their files.
 */
async function playOffline({ worker, release, wasm = "" }, download, parts) {
  if (!worker || !navigator.serviceWorker) return;
  const arrived = await parts;
  // The worker would download the wasm again wherever the browser's own cache has not kept it.
  if (download && !navigator.serviceWorker.controller) {
    // worker.js gives its cache the same name.
    const cache = await caches.open(`trifold ${new URL("./", location.href)} ${release}`);
    await Promise.all([...arrived.set(wasm, download)].map(([file, response]) => cache.put(file, response)));
  }
  // Where a tool blocks service workers, there is no registration.
  const registration = await navigator.serviceWorker.register(worker);
  // The browser looks for a new release when the page loads, and an installed app may only ever be resumed.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}
