// Playing without a pointer, and without sight.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { join } from "./harness.js";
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
    for (const id of ["memory", "size-2", "play"]) await press(id);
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

test("axe-core finds no violation on any screen", async (t) => {
  const player = await join(t, { scripts: [axe.source] });
  const violations = [];
  await tour(player, async (screen) => {
    const found = await player.page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations);
    violations.push(...found.map(({ id, nodes }) => `${screen}: ${id}: ${nodes[0].html}`));
  });
  assert.deepEqual(violations, []);
});
