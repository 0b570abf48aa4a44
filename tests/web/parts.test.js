// What must arrive before `playable`, and the parts of the wasm that follow it.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join as joinPath } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { join, serveFor, skip, stoppedClock, stored } from "./harness.js";
import { DIST } from "./server.js";
import { dragToWin } from "./strategies.js";

const MOST_BYTES_BEFORE_PLAYABLE = 400_000;
const PART = /trifold\.[a-z]+-[\da-f]+\.wasm$/;
const CHALLENGE = "T1J8B8mW0000MH3qOzB7nDw3Kw9yU3";

const gzipped = (name) => gzipSync(readFileSync(joinPath(DIST, name)), { level: 9 }).length;
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const isPlayable = ({ page }) => page.evaluate(() => performance.getEntriesByName("playable").length > 0);

// A player who does not wait for the parts, on a host that answers for them with `status` until it is mended.
async function withoutParts(t, status = 503) {
  const at = await serveFor(t, { alter: (name, file) => PART.test(name) && (file.status = status) });
  const player = await join(t, { at });
  return Object.assign(player, { readyMark: "playable", expected: new RegExp(status), mend: () => (at.alter = () => {}) });
}

// Gives a function that lets them through.
async function holdParts({ page }) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(PART, (route) => released.then(() => route.continue()).catch(() => {}));
  return release;
}

// The files that the page asked for before `playable`, which is noted with the screen that it marked.
async function visit(t, address) {
  const notePlayable = () => {
    const mark = performance.mark.bind(performance);
    performance.mark = (name) => (name === "playable" && (window.marked = document.body.dataset.scene), mark(name));
  };
  const player = await join(t, { scripts: [notePlayable] });
  await player.open(address);
  return player.page.evaluate(() => {
    const [{ startTime: playable }] = performance.getEntriesByName("playable");
    const before = performance.getEntriesByType("resource").filter(({ startTime }) => startTime < playable);
    return { scene: window.marked, files: ["index.html", ...before.map(({ name }) => name.split("/").at(-1))] };
  });
}

test(`the menu, and a link with the two largest parts, each need under ${MOST_BYTES_BEFORE_PLAYABLE} B gzipped before playable`, async (t) => {
  const menu = await visit(t, "");
  assert.deepEqual([menu.scene, menu.files.filter((name) => PART.test(name))], ["menu", []]);
  // Beneath this screen lies another, from another part, which the link must not wait for.
  const link = await visit(t, "#crush?mode=puzzle&level=4");
  assert.deepEqual([link.scene, link.files.filter((name) => PART.test(name)).length], ["crush", 1]);

  const first = sum(menu.files.map(gzipped));
  // A daily board needs two parts: one to make it, and one to play it.
  const largest = sum(readdirSync(DIST).filter((name) => PART.test(name)).map(gzipped).sort((a, b) => b - a).slice(0, 2));
  t.diagnostic(`the menu needs ${first} B, and a link at most ${first + largest} B`);
  assert.ok(first + largest < MOST_BYTES_BEFORE_PLAYABLE, `${first} B for ${menu.files}, and ${largest} B for two parts`);
});

test("a newcomer's first level needs no part; a screen whose part fails says so, loses nothing, and can be retried", async (t) => {
  const player = await withoutParts(t);
  await player.open();
  await player.tap("flip");
  await dragToWin(player, "first");
  await player.page.evaluate(() => (location.hash = "#editor"));
  await player.until("loading");
  await player.untilStatus(/could not be downloaded/);
  await player.activate("back");
  await player.untilLabel("flip", / 1 of/);

  await player.activate("editor");
  await player.untilLabel("message", /could not be downloaded/);
  player.mend();
  await player.activate("retry");
  await player.until("editor");
  await player.activate("back");
  await player.untilLabel("flip", / 1 of/);
});

test("a link is not playable while its part is held up; the wait ends in a message, and the part still opens it", async (t) => {
  const player = await join(t, { scripts: [stoppedClock] });
  const release = await holdParts(player);
  await player.page.goto(`${player.host.url}#crush?mode=puzzle&level=3`);
  await player.untilLabel("message", /^Loading/);
  await skip(player, 30);
  await player.activate("message");
  await player.untilLabel("message", /could not be downloaded/);
  assert.equal(await isPlayable(player), false);
  release();
  await player.playable();
  await player.until("crush");
  assert.equal(new URL(player.page.url()).hash, "#crush?mode=puzzle&level=3");
  await player.activate("back");
  await player.until("puzzles");
});

test("a link to an attempt keeps the friend's result, though no part arrives", async (t) => {
  const player = await withoutParts(t);
  await player.page.goto(`${player.host.url}#attempt?code=${CHALLENGE}`);
  await player.control("retry").waitFor();
  assert.ok(Object.values(await stored(player)).some((text) => text.includes(CHALLENGE)));
});

test("where the host has moved on to a release without this one's part, a retry loads that release", async (t) => {
  const player = await withoutParts(t, 404);
  await player.page.goto(`${player.host.url}#settings`);
  await player.control("retry").waitFor();
  let hasMovedOn = false;
  player.host.alter = (name, file) => {
    hasMovedOn ||= name === "index.html";
    if (name === "index.html") file.body = String(file.body).replace(/data-release="\w+"/, 'data-release="next"');
    if (PART.test(name) && !hasMovedOn) file.status = 404;
  };
  await Promise.all([player.page.waitForEvent("load"), player.control("retry").evaluate((button) => button.click())]);
  await player.until("settings");
});
