// A virtual X display of the tests' own. It has no window manager.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";
import { setTimeout as nap } from "node:timers/promises";

export const PATIENCE_MILLIS = Number(process.env.PATIENCE_SECONDS ?? 60) * 1000;
// Room for the window at 200%.
export const SCREEN = [2560, 1600];
// xdotool's words for moving the mouse off every window.
export const MOVE_OUTSIDE = ["mousemove", SCREEN[0] - 1, SCREEN[1] - 1];

const options = ["-displayfd", "1", "-screen", "0", `${SCREEN.join("x")}x24`, "-nolisten", "tcp", "-noreset"];
const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
const [announced] = await Promise.race([once(server.stdout, "data"), once(server, "exit").then(() => assert.fail("Xvfb did not start"))]);
const number = String(announced).trim();
after(() => server.kill());

export const SOCKET = `/tmp/.X11-unix/X${number}`;
export const ENVIRONMENT = { ...process.env, DISPLAY: `:${number}`, WAYLAND_DISPLAY: "", LANGUAGE: "en" };

export const run = (program, ...words) => execFileSync(program, words.map(String), { env: ENVIRONMENT, encoding: "utf8" });

// An event that asks for no frame. Unlike a hand, xdotool can fit a whole click into the last frame
// before a rest, which miniquad then holds back until one more event comes.
export const nudge = (window) => spawnSync("xprop", ["-id", window, "-f", "NUDGE", "8s", "-set", "NUDGE", "x"], { env: ENVIRONMENT });

// Empty while nothing is on it.
export const clipboard = (...words) =>
  spawnSync("xclip", ["-out", "-selection", "clipboard", ...words], { env: ENVIRONMENT, encoding: "utf8" }).stdout;

export async function copy(text) {
  // xclip stays behind to serve the text, until another program copies or the display closes.
  execFileSync("xclip", ["-selection", "clipboard"], { env: ENVIRONMENT, input: text, stdio: ["pipe", "ignore", "ignore"] });
  while (clipboard() !== text) await new Promise(setImmediate);
}

// Waits for a window with this title.
export async function findWindow(title) {
  const deadline = Date.now() + PATIENCE_MILLIS;
  for (;;) {
    const { stdout } = spawnSync("xdotool", ["search", "--onlyvisible", "--name", title], { env: ENVIRONMENT, encoding: "utf8" });
    if (stdout) return parseInt(stdout);
    assert.ok(Date.now() < deadline, `no window is called ${title}`);
    await nap(20);
  }
}

// The window's place on the screen, and its size.
export function geometry(window) {
  const report = run("xwininfo", "-id", window);
  const [x, y, width, height] = ["left X", "left Y", "Width", "Height"].map((name) => Number(report.match(`${name}: +(-?\\d+)`)[1]));
  return { x, y, width, height };
}

// Changes the keyboard's layout until the test ends.
export function useLayout(t, layout) {
  // The first key that xdotool sends would put the old layout back.
  run("xdotool", "key", "shift");
  run("setxkbmap", layout);
  t.after(() => run("setxkbmap", "us"));
}
