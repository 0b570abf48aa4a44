// Frame times, stillness and memory, while a robot inside the page plays.
import { PHONE, Player } from "../web/player.js";
import { serve } from "../web/server.js";
import { median } from "./loading.js";

const FRAME_MILLIS = 1000 / 60;

// Runs in the page, ahead of the game. It owns the clock and the frames, so that a slow software
// renderer still sees every frame that a 60 Hz screen would, and can time each one.
function installRobot() {
  const [realNow, realFrame] = [performance.now.bind(performance), requestAnimationFrame.bind(window)];
  let [clock, waiting, driving] = [0, undefined, false];
  performance.now = () => (driving ? clock : realNow());
  window.requestAnimationFrame = (callback) => (driving ? ((waiting = callback), 1) : realFrame(callback));
  const control = (id) => document.querySelector(`[data-control="${id}"]`);
  const cells = () => [...document.querySelectorAll('[data-control^="cell-"]')];
  const holds = (cell) => cell.ariaLabel.split(", column")[0];
  const any = (list) => list[Math.floor(Math.random() * list.length)];
  const press = (element) => {
    if (!element) return;
    const { x, y, width, height } = element.getBoundingClientRect();
    for (const kind of ["pointerdown", "pointerup"]) {
      const event = new PointerEvent(kind, { clientX: x + width / 2, clientY: y + height / 2, pointerType: "touch" });
      document.querySelector("canvas").dispatchEvent(Object.defineProperty(event, "timeStamp", { value: clock }));
    }
  };
  const faces = new Map();
  const memory = () => {
    const open = cells().filter((cell) => !holds(cell).endsWith("found"));
    const up = open.filter((cell) => holds(cell).endsWith("up"));
    up.forEach((cell) => faces.set(cell, holds(cell)));
    const twin = up.length === 1 && open.find((cell) => cell !== up[0] && faces.get(cell) === holds(up[0]));
    return twin || any(open.filter((cell) => !faces.has(cell))) || any(open);
  };
  const puzzle = () => any(cells().filter((cell) => holds(cell) !== "empty")) ?? control("restart");
  const choosers = {
    crush: () => control("restart") ? puzzle() : any(cells().filter((cell) => control("goal").ariaLabel.startsWith(holds(cell)))) ?? control("shuffle"),
    memory,
    flip: () => any([any(cells()), any(cells()), control("rotate-cw"), control("flip"), control("undo")]),
    editor: () => any([any(cells()), any(cells()), control(`tile-${any([0, 1, 7])}`)]),
    map: () => control("next-page"),
  };
  window.robot = {
    // Plays for this many frames, and gives the main thread's time for each one that was drawn.
    async play({ frames, millis, framesAMove, paced }) {
      if (!driving) [clock, driving] = [realNow(), true];
      const times = [];
      for (let frame = 0; frame < frames; frame++) {
        clock += millis;
        if (cells().length === 0) faces.clear();
        const choose = () => control("replay") ?? (cells().length === 0 ? control("play") : null) ?? choosers[document.body.dataset.scene]?.();
        const chosen = frame % framesAMove === 0 && choose();
        // Finding the control lays the page out, which is the robot's cost and not the game's.
        if (chosen) chosen.getBoundingClientRect();
        const started = realNow();
        if (chosen) press(chosen);
        const draw = waiting;
        waiting = undefined;
        draw?.();
        // The browser lays the mirror out after the frame. This makes it do so while the time is counted.
        document.body.getBoundingClientRect();
        if (draw || chosen) times.push(realNow() - started);
        // Waiting for the renderer keeps its backlog out of the next frame's time.
        if (paced) await new Promise(realFrame);
        else if (frame % 200 === 0) await new Promise((resume) => setTimeout(resume));
      }
      return times;
    },
  };
}

async function withPlayer(browser, device, work) {
  const host = await serve();
  const player = await Player.join(browser, host, device);
  const result = await work(player);
  await Promise.all([player.context.close(), host.close()]);
  return result;
}

const round = (number) => Number(number.toFixed(2));

// Four moves or two turns of a page a second, at a phone's size and pixel ratio.
export function frames(browser) {
  const scenes = {
    "Crush It": "#crush?seed=7",
    "Crush It Puzzle": "#crush?mode=puzzle&level=80",
    "Memory 8×8": "#memory?n=8&seed=7",
    "Memory 8×8, turning": "#memory?n=8&table=turning&seed=7",
    "Flipgame, two faces": "#flip?level=wheel",
    "Flipgame, three balls": "#flip?level=summit",
    "Level map": "#flip",
  };
  return withPlayer(browser, { ...PHONE, deviceScaleFactor: 3 }, async (player) => {
    await player.page.addInitScript(installRobot);
    // The renderer is software on the same cores. All of the game's work is done, but one pixel is filled.
    await player.page.addInitScript(() => {
      const { viewport } = WebGLRenderingContext.prototype;
      WebGLRenderingContext.prototype.viewport = function () {
        viewport.call(this, 0, 0, 1, 1);
      };
      addEventListener("DOMContentLoaded", () => (document.querySelector("canvas").style.opacity = 0));
    });
    const rows = {};
    for (const [name, address] of Object.entries(scenes)) {
      await player.open(address);
      await player.still();
      const plan = { frames: name.startsWith("Memory") ? 1600 : 700, millis: FRAME_MILLIS, framesAMove: name === "Level map" ? 30 : 15, paced: true };
      const times = (await player.page.evaluate((plan) => window.robot.play(plan), plan)).toSorted((a, b) => a - b);
      const p95 = times[Math.floor(times.length * 0.95)];
      rows[name] = { frames: times.length, "median, ms": round(median(times)), "p95, ms": round(p95), "p95, % of a frame": Math.round((p95 / FRAME_MILLIS) * 100) };
    }
    return rows;
  });
}

// From asking for an Endless level or a fresh puzzle to playing it, over nine seeds, on the real clock.
export function searches(browser) {
  return withPlayer(browser, PHONE, async (player) => {
    await player.open();
    const rows = {};
    const endless = ["easy", "medium", "hard"].map((difficulty) => `#endless?difficulty=${difficulty}`);
    for (const board of [...endless, ...["4x5", "5x6", "6x8"].map((size) => `#crush?mode=puzzle&size=${size}`)]) {
      const times = [];
      for (let seed = 1; seed <= 9; seed++) {
        await player.page.evaluate(() => (location.hash = "#flip"));
        await player.until("map");
        await player.still();
        const wait = async (address) => {
          const started = performance.now();
          location.hash = address;
          while (document.body.dataset.phase !== "playing") await new Promise(requestAnimationFrame);
          return performance.now() - started;
        };
        times.push(await player.page.evaluate(wait, `${board}&seed=${seed}`));
      }
      rows[board] = { "median, ms": Math.round(median(times)), "slowest, ms": Math.round(Math.max(...times)) };
    }
    return rows;
  });
}

// Frames drawn in three seconds, once a screen has come to rest.
export function stillness(browser) {
  const MOVING = "a running clock, for comparison";
  const screens = {
    menu: [""],
    "paused game": ["#crush", "play", "pause"],
    "untouched level": ["#flip?level=wheel"],
    "untouched cards": ["#memory?n=4"],
    [MOVING]: ["#crush", "play"],
  };
  return withPlayer(browser, PHONE, async (player) => {
    const rows = {};
    for (const [name, [address, ...taps]] of Object.entries(screens)) {
      await player.open(address);
      for (const id of taps) await player.tap(id);
      if (name !== MOVING) await player.still();
      const count = () => {
        const gl = document.querySelector("canvas").getContext("webgl");
        const { drawElementsInstanced } = gl;
        let draws = 0;
        gl.drawElementsInstanced = (...parts) => (draws++, drawElementsInstanced(...parts));
        return new Promise((counted) => setTimeout(() => counted(draws), 3000));
      };
      rows[name] = { "draw calls": await player.page.evaluate(count) };
    }
    return rows;
  });
}

// Ten minutes to warm up, then an hour, going round the games at two moves a second.
export function memory(browser) {
  const rota = ["#crush", "#crush?mode=puzzle&level=80", "#memory?n=8", "#flip?level=summit", "#editor", "#memory?n=4"];
  return withPlayer(browser, PHONE, async (player) => {
    await player.page.addInitScript(installRobot);
    await player.open();
    await player.still();
    // Filling pixels in software would take hours, and holds none of the memory in question.
    await player.page.evaluate(() => Object.assign(document.querySelector("canvas").getContext("webgl"), { drawElementsInstanced() {}, clear() {} }));
    const rows = {};
    for (let minute = 1; minute <= 70; minute++) {
      const go = (address) => {
        dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => address } }));
        return window.robot.play({ frames: 2, millis: 50, framesAMove: NaN });
      };
      await player.page.evaluate(go, rota[minute % rota.length]);
      await player.page.evaluate(() => window.robot.play({ frames: 1200, millis: 50, framesAMove: 10 }));
      if (minute % 10 > 0) continue;
      await player.page.evaluate(go, "#settings");
      await player.cdp.send("HeapProfiler.collectGarbage");
      const [{ usedSize }, { nodes }] = await Promise.all(["Runtime.getHeapUsage", "Memory.getDOMCounters"].map((name) => player.cdp.send(name)));
      const wasm = await player.page.evaluate("wasm_memory.buffer.byteLength");
      rows[`minute ${minute}`] = { "wasm, KiB": wasm / 1024, "script heap, KiB": Math.round(usedSize / 1024), "DOM nodes": nodes };
    }
    return rows;
  });
}
