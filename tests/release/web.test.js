// The web zip, as itch.io serves it: unpacked in a deep folder, and framed by a page of another site.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { join, serveFor } from "../web/harness.js";
import { frameElsewhere } from "../web/publisher.js";
import { SOLUTIONS } from "../web/strategies.js";
import { checkLicences, elsewhere, published } from "./archives.js";

const MOST_FILES_ON_ITCH = 1000;

test("the web zip has its page at the top, and in another site's frame a level is won and the screen filled", async (t) => {
  const folder = elsewhere(t);
  execFileSync("unzip", ["-q", published("web"), "-d", folder]);
  const names = readdirSync(folder);
  assert.ok(names.includes("index.html") && names.length < MOST_FILES_ON_ITCH);
  checkLicences(folder, "quad-storage");

  const at = await serveFor(t, { folder, prefix: "/html/1234567/", index: false });
  const player = await join(t, { at, device: { viewport: { width: 600, height: 700 } }, painted: true });
  const frame = await frameElsewhere(t, player, `${at.url}index.html?v=1#flip?level=first`, 'allow="fullscreen"');
  const control = (id) => frame.locator(`[data-control="${id}"]`);
  const [start, ...route] = SOLUTIONS.first[0];
  await control(start).hover();
  await player.page.mouse.down();
  for (const id of route) await control(id).hover();
  await player.page.mouse.up();
  await frame.locator('body[data-phase="won"]').waitFor({ state: "attached" });

  await frame.evaluate(() => (location.hash = "#settings"));
  // The game drops a press that comes hard on another screen's, so this one is by key.
  await control("full-screen").press("Enter");
  await player.page.waitForFunction(() => document.fullscreenElement?.tagName === "IFRAME");
});
