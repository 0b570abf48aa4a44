// A Linux game that cannot start says why, and exits with 1.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ENVIRONMENT } from "./display.js";
import { BINARY, DesktopPlayer, withoutLibraries } from "./player.js";

function assertRefused(folder, words, more, ...causes) {
  const env = { ...ENVIRONMENT, TRIFOLD_DATA_DIR: folder, ...more };
  const { status, stderr } = spawnSync(BINARY, words, { env, cwd: folder, encoding: "utf8", timeout: 60_000 });
  for (const cause of causes) assert.match(stderr, cause);
  assert.match(stderr, /^trifold: /m);
  assert.doesNotMatch(stderr, /panicked|backtrace/i);
  assert.equal(status, 1);
}

test("a bad file and a missing one are refused with the cause", (t) => {
  const { folder } = new DesktopPlayer(t);
  writeFileSync(join(folder, "bad.json"), '{\n  "board": }');
  assertRefused(folder, ["bad.json"], {}, /bad\.json: line 2/);
  assertRefused(folder, ["absent.json"], {}, /absent\.json: No such file/);
});

test("a display that is not named, or not there, is refused with the cause", (t) => {
  const { folder } = new DesktopPlayer(t);
  const WAYLAND_DISPLAY = join(folder, "no-socket");
  assertRefused(folder, [], { DISPLAY: "" }, /no display/);
  assertRefused(folder, [], { DISPLAY: "nonsense" }, /DISPLAY=nonsense/);
  assertRefused(folder, [], { DISPLAY: "", WAYLAND_DISPLAY }, /WAYLAND_DISPLAY=.*no-socket/);
  assertRefused(folder, [], { DISPLAY: "nonsense", WAYLAND_DISPLAY }, /DISPLAY=nonsense/, /WAYLAND_DISPLAY=.*no-socket/);
});

test("a missing library is named", (t) => {
  for (const libraries of [["libX11.so.6"], ["libXi.so.6"], ["libxkbcommon.so.0"], ["libGL.so.1", "libEGL.so.1"]]) {
    const { folder } = new DesktopPlayer(t);
    assertRefused(folder, [], withoutLibraries(folder, ...libraries), new RegExp(libraries[0]));
  }
});

test("a display with no OpenGL driver is refused with the cause", (t) => {
  const { folder } = new DesktopPlayer(t);
  assertRefused(folder, [], withoutLibraries(folder, "libGLX_mesa.so.0", "libGLX_indirect.so.0", "libEGL_mesa.so.0"), /OpenGL/);
});
