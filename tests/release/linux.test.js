// The Linux archive, installed as docs/publishing.md says, and started by its desktop entry.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { run } from "../desktop/display.js";
import { DesktopPlayer } from "../desktop/player.js";
import { foldersIn } from "../web/publisher.js";
import { dragToWin } from "../web/strategies.js";
import { checkLicences, elsewhere, published } from "./archives.js";

test("the Linux archive has a valid desktop entry with its icon, and the program that it starts wins a level", async (t) => {
  const local = elsewhere(t);
  execFileSync("tar", ["-xf", published("linux"), "--strip-components=1", "-C", local]);
  checkLicences(join(local, "share/doc/trifold"), "libloading");
  assert.deepEqual(foldersIn(readFileSync(join(local, "bin/trifold"))), []);

  const path = join(local, "share/applications/trifold.desktop");
  assert.equal(execFileSync("desktop-file-validate", [path], { encoding: "utf8" }), "");
  const entry = Object.fromEntries(readFileSync(path, "utf8").split("\n").map((line) => line.split("=")));
  assert.equal(PNG.sync.read(readFileSync(join(local, `share/icons/hicolor/256x256/apps/${entry.Icon}.png`))).width, 256);

  const player = new DesktopPlayer(t);
  player.environment = { PATH: join(local, "bin") };
  player.spawn = (words, options) => spawn(entry.Exec, words, options);
  await player.open("#flip?level=first");
  assert.ok(run("xprop", "-id", player.window, "WM_CLASS").includes(`"${entry.StartupWMClass}"`));
  await dragToWin(player, "first");
});
