// Downloads the later parts of the wasm, and joins each to the core. docs/architecture.md has the design.
/* global Frames, Language, say */
/* exported Parts, fetchWasm */
"use strict";

/**
 * @typedef {object} Download
 * @property {WebAssembly.Module} module
 * @property {Response} copy For the service worker's cache.
 */

/**
 * @param {string} file
 * @param {{ early?: Promise<Response | undefined>, signal?: AbortSignal }} options `early` is a request already made.
 * @returns {Promise<Download>}
 */
function fetchWasm(file, { early, signal }) {
  /** @param {RequestCache} cache */
  async function attempt(cache) {
    const response = (cache === "default" && (await early)) || (await fetch(file, { cache, signal }));
    if (!response.ok) {
      await Language.ready;
      throw new Error(say("page.server-answered", { status: response.status }));
    }
    const copy = response.clone();
    // Streaming refuses any other type, which some hosts get wrong.
    const streams = response.headers.get("content-type") === "application/wasm" && WebAssembly.compileStreaming;
    return { module: await (streams ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer())), copy };
  }
  // A cut-off file may have been cached for good, so the second try goes past the cache.
  return attempt("default").catch(() => attempt("reload"));
}

const Parts = (() => {
  /**
   * @typedef {object} Part
   * @property {string} file
   * @property {WebAssembly.Module} [module] Once it has arrived.
   * @property {Promise<void>} [coming]
   * @property {AbortController} [stop]
   * @property {boolean} [isAwaited] The player has been waiting for it.
   */

  const { parts: files = "", release } = /** @type {HTMLElement} */ (document.getElementById("game")).dataset;
  /** @type {Map<string, Part>} The build names each file `trifold.PART-HASH.wasm`. */
  const parts = new Map(files.split(" ").map((file) => [file.split(/[.-]/)[1], { file }]));
  /** @type {Map<string, Response>} */
  const copies = new Map();
  /** @type {WebAssembly.Exports} */
  let core;

  /** @param {WebAssembly.Module} module */
  async function join(module) {
    const table = /** @type {WebAssembly.Table} */ (core.table);
    // A part names each function that it borrows by its slot in the table.
    const borrowed = new Proxy({}, { get: (_, slot) => table.get(Number(slot)) });
    const { exports } = await WebAssembly.instantiate(module, { core, "": borrowed });
    // Each tells the core of one screen that it can now open.
    for (const arrive of Object.values(exports)) /** @type {Function} */ (arrive)();
  }

  /**
   * Settles, without an error, when the part has arrived or failed to.
   * @param {string} name
   */
  function get(name) {
    const part = /** @type {Part} */ (parts.get(name));
    if (!part.module) part.coming ??= download(name, part);
    return part.coming;
  }

  /** @type {(name: string, part: Part) => Promise<void>} */
  async function download(name, part) {
    const { signal } = (part.stop = new AbortController());
    try {
      const { module, copy } = await fetchWasm(part.file, { signal });
      // A lost context may replace the core meanwhile.
      for (let joined; joined !== core; await join(module)) joined = core;
      part.module = module;
      copies.set(part.file, copy);
      if (part.isAwaited) Frames.request();
      if ([...parts.values()].every((each) => each.module)) performance.mark("complete");
    } catch {
      if (signal.aborted) return;
      part.coming = undefined;
      if (part.isAwaited) Frames.post(["part-failed", name]);
    }
  }

  /** A host that has moved on to another release has dropped this one's files. The game is saved, and a reload resumes it. */
  async function followRelease() {
    if (!release || document.querySelector('[data-control="not-saving"]')) return;
    const page = await (await fetch(location.href, { cache: "no-cache" })).text();
    if (page.includes("data-release=") && !page.includes(release)) location.reload();
  }

  const getAll = () => Promise.all([...parts.keys()].map(get));

  /** @param {string} name */
  function waitFor(name) {
    /** @type {Part} */ (parts.get(name)).isAwaited = true;
    return get(name);
  }

  return {
    waitFor,

    /**
     * Gives a new core the parts that have already arrived.
     * @param {WebAssembly.Exports} exports
     */
    async useCore(exports) {
      core = exports;
      await Promise.all([...parts.values()].map(({ module }) => module && join(module)));
    },

    /** Gives the files that arrived. Any other is tried again when it is needed, or when the network comes back. */
    async fetchRest() {
      addEventListener("online", getAll);
      await getAll();
      const arrived = new Map(copies);
      copies.clear();
      return arrived;
    },

    /** @param {string} name */
    async retry(name) {
      const part = /** @type {Part} */ (parts.get(name));
      part.stop?.abort();
      part.coming = undefined;
      await waitFor(name);
      if (part.module) getAll();
      else await followRelease().catch(() => {});
    },
  };
})();
