// Starts the game, sizes its canvas, and deals with faults.
/* global Colours, Frames, FullScreen, Install, Language, Mirror, Parts, Publisher, Sharing, Trail, Zoom, fetchWasm, playOffline, say */
"use strict";

(() => {
  const EXTENSIONS = ["OES_vertex_array_object", "ANGLE_instanced_arrays"];
  const RESTORE_WAIT_MILLIS = 3000;
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const calm = matchMedia("(prefers-reduced-motion: reduce)");

  /** Width, height, pixel ratio and the safe area's insets. */
  let measures = [1, 1, 1, 0, 0, 0, 0];
  /** @type {{ inlineSize: number, blockSize: number } | undefined} */
  let devicePixels;
  /** @type {ReturnType<typeof Frames.next>} */
  let event;
  /** @type {WebGLRenderingContext | null} */
  let graphics = null;
  /** @type {Response | undefined} */
  let wasmCopy;
  let crashed = false;
  let hasDrawn = false;
  let marked = false;
  let restoreTimer = 0;

  /** @param {string} text */
  function showTrouble(text) {
    Frames.runWith(undefined);
    byId("trouble-text").textContent = text;
    byId("trouble").hidden = false;
    byId("mirror").hidden = true;
    byId("retry").focus();
  }

  /** @param {unknown} cause */
  function crash(cause) {
    if (crashed) return;
    crashed = true;
    console.error(cause);
    showTrouble(say("page.crashed", { cause }));
  }

  /** Gives the canvas exactly the device's pixels, so that nothing is resampled. */
  function measure() {
    const scale = Zoom.fit();
    const { width, height } = canvas.getBoundingClientRect();
    /** @type {(css: number, exact: number | undefined) => number} */
    const pixels = (css, exact = -9) => {
      const estimate = css * devicePixelRatio;
      return Math.max(1, Math.abs(exact - estimate) < 1.5 ? exact : Math.round(estimate));
    };
    const [across, down] = [pixels(width, devicePixels?.inlineSize), pixels(height, devicePixels?.blockSize)];
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(byId("safe-area"));
    const insets = [paddingTop, paddingRight, paddingBottom, paddingLeft].map((inset) => parseFloat(inset) || 0);
    const [gameWidth, gameHeight, ...gameInsets] = [width, height, ...insets].map((length) => length / scale);
    measures = [gameWidth, gameHeight, across / Math.max(gameWidth, 1), ...gameInsets];
    return [across, down];
  }

  function resize() {
    const size = measure();
    if (!hasDrawn || crashed) return;
    wasm_exports.resize(...size);
    // A resized canvas is blank until it is drawn.
    Frames.now();
  }

  function watchPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, { once: true });
    resize();
  }

  const postCalm = () => Frames.post(["calm"], [Number(calm.matches)]);

  /** @type {Record<string, (first: string, second: string) => unknown>} */
  const commands = {
    mirror(json) {
      const page = JSON.parse(json);
      Mirror.update(page);
      Trail.follow(page.addresses, page.focus !== "");
    },
    announce: Mirror.announce,
    share: Sharing.share,
    export: Sharing.export,
    pick: Sharing.pick,
    copyProgress: Sharing.copyProgress,
    paste: Sharing.paste,
    install: Install.prompt,
    noteOffer: Install.noteOffer,
    persist: Install.persist,
    ground: Colours.ground,
    fullScreen: FullScreen.toggle,
    awaitPart: Parts.waitFor,
    retryPart: Parts.retry,
    visit: (link) => open(link, "_blank", "noopener"),
    log: (line) => console.log(line),
    panic: crash,
  };

  function frame() {
    try {
      wasm_exports.frame();
    } catch (fault) {
      // gl.js throws where a lost context gives it no new buffer; the restart mends that.
      // The loss may not have been reported yet, and a frame that was cut short cannot be followed by another.
      if (graphics?.isContextLost()) return Frames.runWith(undefined);
      return crash(fault);
    }
    if (!hasDrawn) {
      hasDrawn = true;
      byId("splash").remove();
      resize();
    }
    // A link's screen may be in a part that has yet to arrive.
    if (marked || document.body.dataset.scene === "loading") return;
    marked = true;
    performance.mark("playable");
    // Only now, so that these requests never compete with those of the first screen.
    playOffline(byId("game").dataset, wasmCopy, Parts.fetchRest()).catch(() => {});
    wasmCopy = undefined;
  }

  miniquad_add_plugin({
    name: "trifold_page",
    version: 1,
    register_plugin({ env }) {
      /** @type {Record<string, (first: number, second: number, third: number) => unknown>} */
      const imports = {
        // These take the place of gl.js's own loop and listeners.
        setup_canvas_size: measure,
        run_animation_loop: () => Frames.runWith(frame),
        sapp_schedule_update: Frames.request,
        sapp_set_cursor_grab() {},
        page_now: () => performance.now() / 1000,
        page_today() {
          const now = new Date();
          return Math.max(0, Math.floor((now.getTime() / 60_000 - now.getTimezoneOffset()) / 1440));
        },
        page_entropy: () => crypto.getRandomValues(new Uint32Array(1))[0],
        page_measure: (index) => measures[index],
        page_command: (name, first, second) => commands[get_js_object(name)](get_js_object(first), get_js_object(second)),
        page_font(offset, length) {
          document.fonts.add(new FontFace("Trifold", wasm_memory.buffer.slice(offset, offset + length), { weight: "600" }));
        },
        page_frame_done: Frames.wakeIn,
        event_next: () => (event = Frames.next())?.time ?? -1,
        event_text: (index) => js_object(event?.texts[index] ?? ""),
        event_number: (index) => event?.numbers[index] ?? 0,
        event_bytes: () => js_object(event?.bytes ?? new Uint8Array()),
      };
      Object.assign(env, imports);
    },
  });

  async function download() {
    const { module, copy } = await fetchWasm(byId("game").dataset.wasm ?? "", { early: window.earlyWasm });
    wasmCopy = copy;
    return module;
  }

  /**
   * Unlike gl.js's `load`, this fails on a missing import rather than only warn.
   * @param {WebAssembly.Module} module
   */
  async function start(module) {
    const { exports } = await WebAssembly.instantiate(module, { env: importObject.env });
    await Parts.useCore(exports);
    wasm_memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    wasm_exports = /** @type {Record<string, Function>} */ (exports);
    init_plugins(plugins);
    Colours.post();
    postCalm();
    Install.post();
    FullScreen.post();
    Frames.post(["open", Trail.address()]);
    Publisher.post();
    wasm_exports.main();
  }

  /**
   * Everything on the GPU goes with a lost context. The game is parked, as for a hidden tab, and a
   * new instance resumes it.
   * @param {WebAssembly.Module} module
   */
  function surviveContextLoss(module) {
    canvas.addEventListener("webglcontextlost", (lost) => {
      lost.preventDefault();
      const message = say("page.context-lost");
      restoreTimer = setTimeout(() => showTrouble(message), RESTORE_WAIT_MILLIS);
      Frames.post(["away"]);
      Frames.now();
      Frames.runWith(undefined);
    });
    canvas.addEventListener("webglcontextrestored", () => {
      clearTimeout(restoreTimer);
      restoreTimer = 0;
      if (crashed) return;
      byId("trouble").hidden = true;
      byId("mirror").hidden = false;
      start(module).catch(crash);
    });
  }

  async function boot() {
    if (location.protocol === "file:") {
      byId("unbuilt").hidden = false;
      return;
    }
    // The browser is too old, or an earlier script has failed to arrive, and the page has said so.
    if (!byId("outdated").hidden || !byId("trouble").hidden) return;
    const compiling = download().catch((cause) => new Error(cause.message));
    // gl.js gets this same context back. Shapes smooth their own edges, and the page must not show through.
    graphics = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
    await Language.ready;
    if (!EXTENSIONS.every((name) => graphics?.getExtension(name))) {
      return showTrouble(say("page.no-webgl"));
    }
    const module = await compiling;
    if (module instanceof Error) return showTrouble(say("page.download-failed", { cause: module.message }));
    register_plugins(plugins);
    surviveContextLoss(module);
    await start(module);

    const observer = new ResizeObserver(([entry]) => {
      devicePixels = entry.devicePixelContentBoxSize?.[0];
      resize();
    });
    observer.observe(canvas, "devicePixelContentBoxSize" in ResizeObserverEntry.prototype ? { box: "device-pixel-content-box" } : {});
    // This comes before the observer, which must not resize what it observes. A canvas that scrolls may keep its size.
    addEventListener("resize", () => {
      Zoom.fit();
      if (Zoom.scrolls()) resize();
    });
    // Turning a phone half a circle moves the notch, and changes no size.
    screen.orientation?.addEventListener("change", resize);
    watchPixelRatio();
    calm.addEventListener("change", postCalm);
  }

  boot().catch(crash);
})();
