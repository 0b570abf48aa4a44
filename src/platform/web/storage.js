// quad-storage's eight imports, which the crate ships no script for.
// Nothing may throw from here: that would leave its mutex locked, and the next call would trap.
/* global Frames, say, wellFormed */
"use strict";

(() => {
  /**
   * What could not be stored (null: could not be removed), so that it at least outlives a restart
   * of the game after a lost WebGL context.
   * @type {Map<string, string | null>}
   */
  const unsaved = new Map();
  let failure = "";

  /** @type {<T>(read: () => T, fallback: T) => T} */
  const quietly = (read, fallback) => {
    try {
      return read();
    } catch {
      return fallback;
    }
  };

  /** @param {string} key */
  const read = (key) => (unsaved.has(key) ? (unsaved.get(key) ?? null) : quietly(() => localStorage.getItem(key), null));
  const keys = () => quietly(() => Object.keys(localStorage), []).filter((key) => key.startsWith("trifold"));

  /** @type {(key: string, value: string | null) => void} */
  const write = (key, value) => {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
      unsaved.delete(key);
    } catch (error) {
      unsaved.set(key, value);
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      failure = full ? say("page.storage-full") : say("page.storage-blocked");
    }
  };

  addEventListener("storage", ({ key }) => {
    if (key !== null && !key.startsWith("trifold")) return;
    unsaved.delete(key ?? "");
    Frames.post(["storage"]);
  });

  addEventListener("pageshow", ({ persisted }) => persisted && Frames.post(["storage"]));
  document.addEventListener("visibilitychange", () => document.hidden || Frames.post(["storage"]));

  miniquad_add_plugin({
    name: "quad_storage",
    version: 65536,
    register_plugin({ env }) {
      /** @type {Record<string, (first: number, second: number) => unknown>} */
      const imports = {
        quad_storage_length: () => keys().length,
        quad_storage_has_key: (index) => Number(index < keys().length),
        quad_storage_key: (index) => js_object(keys()[index] ?? ""),
        quad_storage_has_value: (key) => Number(read(get_js_object(key)) !== null),
        quad_storage_get: (key) => js_object(wellFormed(read(get_js_object(key)) ?? "")),
        quad_storage_set: (key, value) => write(get_js_object(key), get_js_object(value)),
        quad_storage_remove: (key) => write(get_js_object(key), null),
        quad_storage_clear: () => keys().forEach((key) => write(key, null)),
        storage_take_error: () => {
          const taken = js_object(failure);
          failure = "";
          return taken;
        },
      };
      Object.assign(env, imports);
    },
  });
})();
