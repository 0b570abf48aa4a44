// Playing without a pointer, and without sight.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { join, skip, stoppedClock } from "./harness.js";
import { tour } from "./screens.js";
import { clearRound, findPairs, followHints } from "./strategies.js";

const SMALL_WINDOW = { viewport: { width: 640, height: 400 } };

for (const [way, method] of Object.entries({ "by keyboard alone": "keyTo", "through the mirror alone": "activate" })) {
  const begin = async (t, address) => {
    const player = await join(t, { device: SMALL_WINDOW });
    await player.open(address);
    return [player, (id) => player[method](id)];
  };

  test(`${way}, a Crush It round is cleared and the game is ended`, async (t) => {
    const [player, press] = await begin(t, "#crush?seed=7&mode=relaxed");
    await press("play");
    await clearRound(player, press);
    assert.match(await player.status(), /Round 2\. \w+ goal/);
    while ((await player.phase()) === "playing") await (method === "keyTo" ? player.key("s") : press("shuffle"));
    assert.match(await player.status(), /Game over\. Score [1-9]/);
  });

  test(`${way}, Memory is reached from the menu and won`, async (t) => {
    const [player, press] = await begin(t, "");
    for (const id of ["memory", "choices", "size-2", "play"]) await press(id);
    const turns = await findPairs(player, press);
    assert.match(await player.status(), new RegExp(`Congratulations.* ${turns} turns`));
  });

  test(`${way}, Flipgame is won on both lattices`, async (t) => {
    const [player, press] = await begin(t, "");
    for (const level of ["first-turn", "hex-both"]) {
      await player.open(`#flip?level=${level}`);
      await followHints(player, press);
      assert.match(await player.status(), /Level won/);
    }
  });
}

test("arrows and letters steer the ball, and a restart by key can be undone", async (t) => {
  const player = await join(t, { device: SMALL_WINDOW });
  await player.open("#flip?level=first-flip");
  await player.key("f", "ArrowDown", "x", "Control+z", "s", "ArrowRight");
  assert.match(await player.status(), /Level won/);
});

// Runs in the page: the controls that a finger exploring the screen would not find at their own centres.
function unfound() {
  const missed = [...document.querySelectorAll("[data-control]")].filter((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const found = document.elementFromPoint(x + width / 2, y + height / 2);
    const isReadout = (control) => control.tagName === "DIV";
    // A notice covers anything, and any control may lie over a read-out.
    return found !== element && found?.dataset.control !== "notice" && !(isReadout(element) && found?.dataset.control);
  });
  return missed.map((element) => element.dataset.control);
}

test("on every screen, axe-core finds no violation, exploring by touch finds each control, and read-outs are text", async (t) => {
  const player = await join(t, { scripts: [axe.source] });
  await tour(player, async (screen) => {
    const violations = await player.page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations);
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], screen);
    assert.deepEqual(await player.page.evaluate(unfound), [], screen);
    const readouts = await player.page.locator("div[data-control]").evaluateAll((all) => all.map((one) => [one.role, one.textContent, one.ariaLabel]));
    for (const [role, text, label] of readouts) assert.ok(role !== "img" && text === label, `${screen}: ${label}`);
  });
});

test("a cell's label ends with its place, and a board has the focus from the start", async (t) => {
  const player = await join(t);
  await player.open("#memory?n=4");
  assert.equal(await player.label("cell-2-1"), "hidden, column 3, row 2");
  const board = player.page.getByRole("toolbar", { name: "Memory" });
  assert.equal(await board.getByRole("button").count(), 16);
  assert.ok(await board.evaluate((element) => element === document.activeElement));
});

test("a ticking clock does not take the focus back from a screen reader that is reading the page", async (t) => {
  const player = await join(t, { scripts: [stoppedClock] });
  await player.open("#crush");
  await player.activate("play");
  await player.page.evaluate(() => document.activeElement.blur());
  await skip(player, 2);
  assert.equal(await player.label("clock"), "28 seconds left");
  assert.ok(await player.page.evaluate(() => document.activeElement === document.body));
});

test("a touch, a click and a screen reader's made-up pointer each act once", async (t) => {
  const player = await join(t, { scripts: [stoppedClock] });
  await player.open("#crush?seed=7&mode=relaxed");
  await player.activate("play");
  const { x, y } = await player.centre("shuffle");
  const madeUp = (shuffle) => {
    // VoiceOver's pointer is not even over the control.
    for (const type of ["pointerdown", "pointerup", "click"]) shuffle.dispatchEvent(new PointerEvent(type, { bubbles: true, detail: 1, pointerId: 1 }));
  };
  const presses = [() => player.page.touchscreen.tap(x, y), () => player.page.mouse.click(x, y), () => player.control("shuffle").evaluate(madeUp)];
  for (const [index, press] of presses.entries()) {
    await skip(player, 1);
    await press();
    await player.frame();
    assert.equal(await player.label("clock"), `${24 - index} actions left`);
  }
});

test("a read-out's text follows a touch by the end of its frame, and a click at once", async (t) => {
  const player = await join(t, { scripts: [stoppedClock] });
  await player.open("#crush?seed=7&mode=relaxed");
  await player.activate("play");
  await player.tap("shuffle");
  assert.equal(await player.control("clock").textContent(), "24 actions left");
  const clickAndRead = (shuffle) => {
    shuffle.click();
    return document.querySelector('[data-control="clock"]').textContent;
  };
  assert.equal(await player.control("shuffle").evaluate(clickAndRead), "23 actions left");
});
