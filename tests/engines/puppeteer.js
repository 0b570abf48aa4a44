// Chromium and Firefox, each in a real window.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";
import { FLAGS, chromiumPath } from "../web/player.js";
import { THRIFTY_FLAGS } from "../web/thrift.js";
import { SCREEN } from "./desk.js";

function firefoxPath() {
  const onPath = ["firefox-esr", "firefox"].flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env.FIREFOX ?? onPath.find(existsSync);
  assert.ok(path, "The engine tests need Firefox: install it, or set FIREFOX to its path.");
  return path;
}

async function drive(desk, options) {
  const browser = await puppeteer.launch({ headless: false, defaultViewport: null, env: desk.env, ...options });
  const [page] = await browser.pages();
  await page.bringToFront();
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("dialog", (dialog) => {
    complaints.push(`alert: ${dialog.message()}`);
    return dialog.dismiss();
  });
  return {
    complaints,
    version: await browser.version(),
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    key: (name) => page.keyboard.press(name),
    async drag([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    giveFile: async (selector, path) => (await page.$(selector)).uploadFile(path),
    close: () => browser.close(),
  };
}

export function chromium(desk, more = []) {
  const args = [...FLAGS, ...THRIFTY_FLAGS, "--window-position=0,0", `--window-size=${SCREEN.width},${SCREEN.height}`, ...more];
  // Chromium will not start as root with its sandbox on.
  if (process.getuid() === 0) args.push("--no-sandbox");
  const downloadBehavior = { policy: "allow", downloadPath: desk.home };
  return drive(desk, { executablePath: chromiumPath(), args, downloadBehavior, ignoreDefaultArgs: ["--enable-automation"] });
}

export function firefox(desk) {
  const extraPrefsFirefox = {
    // A display with no GPU is on Firefox's block list.
    "webgl.force-enabled": true,
    "browser.download.folderList": 2,
    "browser.download.dir": desk.home,
    "browser.download.alwaysOpenPanel": false,
  };
  const args = ["--width", String(SCREEN.width), "--height", String(SCREEN.height)];
  return drive(desk, { browser: "firefox", executablePath: firefoxPath(), args, extraPrefsFirefox });
}
