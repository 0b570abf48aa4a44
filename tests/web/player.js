// Plays the game in real Chromium: finds things in the page's mirror, and sends real input to the canvas.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

export function chromiumPath() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(path, "The web tests need Chromium: install it, or set CHROMIUM to its path.");
  return path;
}

export const FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"];
export const launch = (args = []) => chromium.launch({ executablePath: chromiumPath(), args: [...FLAGS, ...args] });

// The cells among these controls. A label loses the place at its end, and says only what the cell holds.
export function cellsOf(controls) {
  return controls.filter(({ id }) => id.startsWith("cell-")).map(({ id, label }) => {
    const [x, y] = id.split("-").slice(1).map(Number);
    return { id, label: label.replace(`, column ${x + 1}, row ${y + 1}`, ""), x, y };
  });
}

// Runs in the page. The game drops a press that comes hard on another, near it, and means something else.
async function waitOutDoubleTap({ id, x, y }) {
  const { scene, phase } = document.body.dataset;
  const [last, meaning] = [window.lastPress, `${scene} ${phase} ${id.startsWith("cell-") ? "cell" : id}`];
  window.lastPress = { x, y, meaning };
  if (!last?.released || last.meaning === meaning || Math.hypot(x - last.x, y - last.y) > 100) return;
  const left = Math.max(0, last.released + 500 - performance.now());
  if (window.clockMillis) window.clockMillis += left;
  else await new Promise((waited) => setTimeout(waited, left));
}

const noteRelease = () => void Object.assign(window.lastPress ?? {}, { released: performance.now() });

export class Player {
  // A fresh profile. Service workers are off unless `device` turns them on.
  static async join(browser, host, device = PHONE) {
    return Player.inTab(await browser.newContext({ serviceWorkers: "block", ...device }), host, device);
  }

  static async inTab(context, host, device = PHONE) {
    const player = Object.assign(new Player(), { context, host, touch: Boolean(device.hasTouch), complaints: [] });
    const page = (player.page = await context.newPage());
    page.setDefaultTimeout(Number(process.env.PATIENCE_SECONDS ?? 60) * 1000);
    player.cdp = await context.newCDPSession(page);
    page.on("pageerror", (error) => player.complaints.push(String(error)));
    page.on("console", (message) => {
      // Neither of these is the game's: one is the test driver's, and one the software renderer's advice on its own speed.
      const foreign = /Service Worker registration blocked by Playwright|GL Driver Message \(OpenGL, Performance/.test(message.text());
      if (["error", "warning"].includes(message.type()) && !foreign) player.complaints.push(message.text());
    });
    page.on("request", (request) => {
      const { origin, protocol } = new URL(request.url());
      if (protocol !== "data:" && ![new URL(host.url).origin, player.otherOrigin].includes(origin)) player.complaints.push(`request to ${request.url()}`);
    });
    return player;
  }

  async open(address = "") {
    await this.page.goto("about:blank");
    await this.page.goto(address.startsWith("http") ? address : this.host.url + address);
    return this.playable();
  }

  async reload() {
    await this.page.reload();
    return this.playable();
  }

  // Unless a test holds parts back and sets `readyMark`, they have all arrived too, so that no tap meets a spinner.
  async playable() {
    const marks = ["playable", this.readyMark ?? "complete"];
    await this.page.waitForFunction((names) => names.every((name) => performance.getEntriesByName(name).length > 0), marks);
    return this;
  }

  // Fails on any request to another origin, and on any console error or warning but the `expected`.
  async leave() {
    await this.context.close();
    assert.deepEqual(this.complaints.filter((complaint) => !this.expected?.test(complaint)), []);
  }

  // Resolves once the game has handled all the input sent so far.
  frame() {
    return this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  }

  until(scene, phase) {
    const attributes = `[data-scene="${scene}"]${phase ? `[data-phase="${phase}"]` : ""}`;
    return this.page.waitForSelector(`body${attributes}`, { state: "attached" });
  }

  phase() {
    return this.page.evaluate(() => document.body.dataset.phase);
  }

  status() {
    return this.page.locator("#status").textContent();
  }

  untilStatus(pattern) {
    return this.page.locator("#status").filter({ hasText: pattern }).waitFor({ state: "attached" });
  }

  control(id) {
    return this.page.locator(`[data-control="${id}"]`);
  }

  label(id) {
    return this.control(id).getAttribute("aria-label");
  }

  untilLabel(id, pattern) {
    const matches = ([name, source]) => new RegExp(source).test(document.querySelector(`[data-control="${name}"]`)?.ariaLabel ?? "");
    return this.page.waitForFunction(matches, [id, pattern.source]);
  }

  // Every mirrored control, by ID.
  controls() {
    return this.page.evaluate(() => {
      const described = [...document.querySelectorAll("[data-control]")].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const { tagName: tag, ariaLabel: label, ariaDisabled, ariaPressed: pressed } = element;
        return [element.dataset.control, { x, y, width, height, tag, label, pressed, enabled: ariaDisabled !== "true" }];
      });
      return Object.fromEntries(described);
    });
  }

  async cells() {
    return cellsOf(Object.entries(await this.controls()).map(([id, { label }]) => ({ id, label })));
  }

  async centre(id) {
    const { x, y, width, height } = await this.control(id).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  fingers(type, touchPoints) {
    return this.cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  // An end card takes no press at first.
  async readEndCard() {
    const ended = ["over", "won"].includes(await this.phase());
    if (ended && !this.hasReadEndCard) await sleep(1400);
    this.hasReadEndCard = ended;
  }

  // A touch on a phone, a click on a desktop.
  async tap(id) {
    await this.readEndCard();
    const { x, y } = await this.centre(id);
    await this.page.evaluate(waitOutDoubleTap, { id, x, y });
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frame();
    await this.page.evaluate(noteRelease);
  }

  // Drags through these controls' centres. With `hold`, the finger stays down at the end.
  async drag(ids, { hold = false } = {}) {
    const [first, ...rest] = await Promise.all(ids.map((id) => this.centre(id)));
    const { mouse } = this.page;
    await this.page.evaluate(waitOutDoubleTap, { id: ids[0], ...first });
    if (this.touch) await this.fingers("touchStart", [first]);
    else await mouse.move(first.x, first.y).then(() => mouse.down());
    for (const point of rest) await (this.touch ? this.fingers("touchMove", [point]) : mouse.move(point.x, point.y));
    if (!hold) await (this.touch ? this.fingers("touchEnd", []) : mouse.up());
    await this.frame();
    await this.page.evaluate(noteRelease);
  }

  // What a screen reader does.
  async activate(id) {
    await this.readEndCard();
    await this.control(id).evaluate((element) => element.click());
    await this.frame();
  }

  async key(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frame();
    }
  }

  focused() {
    return this.page.evaluate(() => document.activeElement.dataset.control ?? "");
  }

  // By keys alone: Tab to the control, arrows to a cell, then Enter.
  async keyTo(id) {
    const place = (cell) => cell.split("-").slice(1).map(Number);
    const isCell = (name) => name.startsWith("cell-");
    for (let presses = 0, here; (here = await this.focused()) !== id; presses++) {
      assert.ok(presses < 80, `the keyboard cannot reach ${id}`);
      if (isCell(id) && isCell(here)) {
        const [[x, y], [toX, toY]] = [place(here), place(id)];
        await this.key(y === toY ? (x < toX ? "ArrowRight" : "ArrowLeft") : y < toY ? "ArrowDown" : "ArrowUp");
      } else {
        // Going forwards past the last control would leave the page.
        const order = Object.keys(await this.controls());
        await this.key(order.indexOf(id) < order.indexOf(here) ? "Shift+Tab" : "Tab");
      }
    }
    await this.key("Enter");
    // An Enter hard on this one would be dropped, if it meant something else.
    if (!isCell(id)) await sleep(500);
  }

  // Resolves once the game has stopped asking for frames.
  still() {
    return this.page.evaluate(async () => {
      const request = window.requestAnimationFrame;
      let asked = 0;
      window.requestAnimationFrame = (callback) => (asked++, request(callback));
      for (let quiet = 0, frames = 0; quiet < 3; frames++) {
        if (frames > 3000) throw new Error("the screen never comes to rest");
        const before = asked;
        await new Promise(request);
        quiet = asked === before ? quiet + 1 : 0;
      }
      window.requestAnimationFrame = request;
    });
  }
}
