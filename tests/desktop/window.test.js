// The desktop game in a real window.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as nap } from "node:timers/promises";
import { ROOT } from "../web/server.js";
import { SOLUTIONS, ballCell, clearRound, dragToWin, findPairs } from "../web/strategies.js";
import { ENVIRONMENT, pressClose, run } from "./display.js";
import { BINARY, DesktopPlayer } from "./player.js";

const [ROUTE] = SOLUTIONS.first;
const saved = (player, name) => JSON.parse(readFileSync(join(player.folder, `${name}.json`), "utf8"));

test("clicks and drags win levels on both lattices, and the result is saved", async (t) => {
  const player = new DesktopPlayer(t);
  await player.open();
  await player.tap("flip");
  await dragToWin(player, "first");
  await player.open("#flip?level=hex-both");
  await dragToWin(player, "hex-both");
  assert.deepEqual(Object.keys(saved(player, "progress").levels).sort(), ["first", "hex-both"]);
  await player.open();
  assert.match(player.label("flip"), / 2 of \d+ levels/);
});

test("clicks clear a Crush It round and win a Memory board", async (t) => {
  const player = new DesktopPlayer(t);
  await player.open();
  for (const id of ["crush", "mode-1", "play"]) await player.tap(id);
  await clearRound(player, (id) => player.tap(id));
  await player.open("#memory?n=2");
  const turns = await findPairs(player, (id) => player.tap(id));
  assert.equal(saved(player, "progress").memory[0].turns, turns);
});

test("keys move the focus, steer the ball, undo and type", async (t) => {
  const player = new DesktopPlayer(t);
  await player.open("#flip?level=first-flip");
  await player.key("f", "Down", "x", "ctrl+z", "s", "Right");
  await player.until("flip", "won");
  await player.key("Escape", "Escape", "Tab", "Tab", "Tab", "shift+Tab", "Return");
  await player.until("memory", "intro");
  await player.key("Escape");
  for (const id of ["settings", "nickname"]) await player.tap(id);
  await player.key("R", "o", "o", "BackSpace", "b");
  assert.equal(saved(player, "progress").settings.nickname, "Rob");
});

test("a killed process resumes its games, a timed one paused", async (t) => {
  const player = new DesktopPlayer(t);
  await player.open("#flip?level=first");
  await player.drag(ROUTE.slice(0, 3));
  await player.open("#crush");
  // In one go, so that the round cannot run out on a slow machine.
  await player.send(2, "key", "Return", "s");
  const board = player.cells();
  await player.open();
  await player.tap("crush");
  assert.equal(player.phase(), "paused");
  await player.tap("play");
  assert.deepEqual(player.cells(), board);
  await player.open();
  await player.tap("flip");
  assert.equal(await ballCell(player), ROUTE[2]);
});

test("a still screen draws no frames", async (t) => {
  const player = new DesktopPlayer(t);
  run("xdotool", "mousemove", 1399, 899);
  for (const address of ["#menu", "#flip?level=two-hooks"]) {
    await player.open(address);
    await player.key("Tab");
    await player.still();
    const before = player.frames;
    // Only time can show that nothing happens. A slow machine cannot make this fail.
    await nap(400);
    assert.ok(before > 0);
    assert.equal(player.frames, before);
  }
});

test("the game stays awake while the button is held, so the release needs no event after it", async (t) => {
  const player = new DesktopPlayer(t);
  await player.open();
  run("xdotool", ...player.over("settings"), "mousedown", 1);
  const pressedAt = player.frames;
  await player.waitFor("frames", () => player.frames > pressedAt + 40);
  run("xdotool", "mouseup", 1);
  await player.waitFor("the release", () => player.page.scene === "settings", { nudges: false });
});

test("the close button works on a still screen", async (t) => {
  const player = new DesktopPlayer(t);
  await player.open();
  await player.still();
  await pressClose(player.window);
  await player.waitFor("the window to close", () => !player.isRunning());
  assert.deepEqual(await player.ended, [0, null]);
});

test("a drag may leave the window and come back, and ends if it is released outside", async (t) => {
  const player = new DesktopPlayer(t);
  await player.open("#flip?level=first");
  const leave = async (cell) => {
    await player.untilLabel(cell, /ball 1/);
    // macroquad gives up the window's grab of the mouse after each frame.
    const frames = player.frames;
    await player.waitFor("frames", () => player.frames > frames + 2);
    run("xdotool", "mousemove", 1399, 899);
  };
  run("xdotool", ...player.over(ROUTE[0]), "mousedown", 1, ...player.over(ROUTE[1]));
  await leave(ROUTE[1]);
  run("xdotool", ...player.over(ROUTE[1]), ...player.over(ROUTE[2]));
  await leave(ROUTE[2]);
  await player.send(1, "mouseup", 1, ...player.over(ROUTE[4]), ...player.over(ROUTE[3]));
  assert.match(player.status(), /Ball 1 at column 3, row 3/);
  assert.equal(await ballCell(player), ROUTE[2]);
});

test("time spent in another window is not counted", async (t) => {
  const AWAY_MILLIS = 1500;
  const player = new DesktopPlayer(t);
  await player.open("#flip?level=two-hooks");
  const started = performance.now();
  await player.key("Down");
  await player.still();
  run("xdotool", "windowfocus", run("xwininfo", "-root", "-int").match(/Window id: (\d+)/)[1]);
  await nap(AWAY_MILLIS);
  run("xdotool", "windowfocus", "--sync", player.window);
  await player.key("x");
  assert.ok(saved(player, "game_level_two-hooks").elapsed <= performance.now() - started - AWAY_MILLIS + 100);
});

test("the window has a title and an icon, and follows a resize", async (t) => {
  const player = new DesktopPlayer(t);
  await player.open("#flip?level=first");
  const properties = run("xprop", "-id", player.window, "-notype", "_NET_WM_NAME");
  assert.match(properties, /_NET_WM_NAME = "Trifold"/);
  const icon = run("xprop", "-id", player.window, "-notype", "-f", "_NET_WM_ICON", "32c", " $0+", "_NET_WM_ICON");
  assert.ok(new Set(icon.match(/\d+/g)).size > 20, "the icon is blank");
  run("xdotool", "windowsize", player.window, 1, 1, "windowsize", player.window, 390, 700);
  await player.waitFor("a narrow layout", () => player.page.controls.hint.centre[0] < 390 && player.page.controls.undo.centre[1] > 500);
  await dragToWin(player, "first");
});

test("`trifold LEVEL.json` plays the level", async (t) => {
  const player = new DesktopPlayer(t);
  await player.open(join(ROOT, "levels/2-rotation/01-first-turn.json"));
  await dragToWin(player, "first-turn");
});

test("a bad file, a missing one and a missing display are each refused with the cause", (t) => {
  const { folder } = new DesktopPlayer(t);
  writeFileSync(join(folder, "bad.json"), '{\n  "board": }');
  for (const [words, more, cause] of [
    [["bad.json"], {}, /bad\.json: line 2/],
    [["absent.json"], {}, /absent\.json: No such file/],
    [[], { DISPLAY: "" }, /no display/],
  ]) {
    const env = { ...ENVIRONMENT, TRIFOLD_DATA_DIR: folder, ...more };
    const { status, stderr } = spawnSync(BINARY, words, { env, cwd: folder, encoding: "utf8", timeout: 60_000 });
    assert.match(stderr, cause);
    assert.equal(status, 1);
  }
});

test("a bad code opens the menu with a message", async (t) => {
  const player = new DesktopPlayer(t);
  await player.open("T1broken");
  assert.equal(player.page.scene, "menu");
  assert.match(player.label("notice"), /cut off or altered/);
});
