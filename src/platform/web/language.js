// Chooses and downloads the player's language. The build puts this into the page itself, after LANGUAGE_FILES, so that
// the page can say in that language that the other scripts did not arrive, or that the browser is too old for them.
// For the same reason it keeps to the syntax of 2019.
/* global LANGUAGE_FILES */
/* exported Language */
"use strict";

const Language = (() => {
  /** @typedef {{ words: Record<string, string>, pack: Uint8Array }} Download */

  /** How long the game's start waits for its language. One that comes later is put on screen then. */
  const START_WAIT_MILLIS = 3000;
  const GIVE_UP_MILLIS = 60000;
  /** The page's own texts, by their keys in the catalogue. */
  const PLACES = {
    "page.offline": "#trouble-text",
    "page.retry": "#retry",
    "page.unbuilt": "#unbuilt p",
    "page.outdated": "#outdated p",
  };
  // In the order of the wasm's own list.
  const TAGS = ["en", ...Object.keys(LANGUAGE_FILES)];

  /**
   * Each download so far: undefined while it lasts, and null if it failed.
   * @type {Map<string, Download | null | undefined>}
   */
  const downloads = new Map();
  /** @type {Record<string, string>} */
  const english = {};
  /** @type {Record<string, string>} */
  let words = {};
  let hasShown = false;

  /** The first of the browser's languages that the game has, in that very form or in another. */
  function findOfBrowser() {
    /** @param {string} tag */
    const stem = (tag) => tag.toLowerCase().split("-")[0];
    /** @param {string} wanted */
    const nearest = (wanted) =>
      TAGS.find((tag) => tag.toLowerCase() === wanted.toLowerCase()) || TAGS.find((tag) => stem(tag) === stem(wanted));
    return [...navigator.languages, navigator.language].map(nearest).find(Boolean) || "en";
  }

  // The game asks on every frame.
  let browsers = findOfBrowser();
  addEventListener("languagechange", () => (browsers = findOfBrowser()));

  /** A guess, which starts the download early. The game reads the save properly, and has the last word. */
  function likelyChoice() {
    try {
      const { language } = JSON.parse(localStorage.trifold_settings).settings;
      if (TAGS.includes(language)) return language;
    } catch {
      // There is no save, or none that can be read.
    }
    return browsers;
  }

  /** The cache that worker.js answers from, where there is a worker. */
  async function offlineCache() {
    const { release } = /** @type {HTMLElement} */ (document.getElementById("game")).dataset;
    return release && navigator.serviceWorker ? caches.open(`trifold ${new URL("./", location.href)} ${release}`) : undefined;
  }

  /**
   * A file is a checksum of the rest, the page's messages as JSON, the byte 255, and the wasm's pack.
   * @param {string} file
   * @param {RequestCache} cache
   * @returns {Promise<Download>}
   */
  async function download(file, cache) {
    const bytes = new Uint8Array(await (await fetch(file, { cache })).arrayBuffer());
    const body = bytes.subarray(4);
    const isWhole = body.reduce((sum, byte) => (sum * 31 + byte) >>> 0, 1) === new DataView(bytes.buffer).getUint32(0);
    // A damaged copy may have come from that very cache. Storage that is blocked or full only costs offline play.
    await offlineCache()
      .then(async (kept) => kept && (isWhole ? kept.put(file, new Response(bytes)) : kept.delete(file)))
      .catch(() => {});
    if (!isWhole) throw new Error("damaged");
    const end = body.indexOf(255);
    return { words: JSON.parse(new TextDecoder().decode(body.subarray(0, end))), pack: body.subarray(end + 1) };
  }

  /** @param {string} tag */
  async function load(tag) {
    const file = LANGUAGE_FILES[tag];
    downloads.set(tag, undefined);
    // A cut-off file may have been cached for good, so the second try goes past the cache.
    const tries = download(file, "default").catch(() => download(file, "reload"));
    const tooLong = new Promise((_, fail) => setTimeout(fail, GIVE_UP_MILLIS));
    downloads.set(tag, await Promise.race([tries, tooLong]).catch(() => null));
    dispatchEvent(new Event("languagechange"));
  }

  /** @param {string} tag */
  function show(tag) {
    const [before, shown] = [words, downloads.get(tag)];
    words = shown ? shown.words : {};
    hasShown = true;
    document.documentElement.lang = tag;
    for (const [key, place] of Object.entries(PLACES)) {
      const element = /** @type {HTMLElement} */ (document.querySelector(place));
      english[key] = english[key] || element.textContent || "";
      // The card for trouble may be telling of another.
      if (element.textContent === (before[key] || english[key])) element.textContent = words[key] || english[key];
    }
    const splash = document.getElementById("splash");
    if (splash && words["page.loading"]) splash.setAttribute("aria-label", words["page.loading"]);
  }

  /** @param {string} tag */
  async function start(tag) {
    if (tag === "en") return;
    await load(tag);
    if (downloads.get(tag) && !hasShown) show(tag);
  }

  return {
    placeOfBrowsers: () => TAGS.indexOf(browsers),
    load,
    show,
    downloads,
    /** @param {string} key */
    word: (key) => words[key],
    ready: Promise.race([start(likelyChoice()), new Promise((waited) => setTimeout(waited, START_WAIT_MILLIS))]),
  };
})();
