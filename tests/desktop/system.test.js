// What the desktop game takes from the system: its language and its theme.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DesktopPlayer } from "./player.js";
import { pixelAt } from "./x11.js";

test("the game follows the system's language, until the player chooses another", async (t) => {
  const player = new DesktopPlayer(t);
  player.environment = { LANGUAGE: "", LC_ALL: "", LC_MESSAGES: "de_AT.UTF-8" };
  await player.open("#settings");
  await player.untilLabel("back", /^Zurück$/);
  await player.still();
  await player.tap("language");
  await player.until("languages");
  await player.still();
  await player.tap("language-en");
  await player.untilLabel("title", /^Language$/);
  await player.open("#settings");
  await player.until("settings");
  assert.equal(player.label("back"), "Back");
});

test("the game is light or dark as the system is, until the player chooses", async (t) => {
  const player = new DesktopPlayer(t);
  const isLight = async (systemTheme) => {
    player.environment = { GTK_THEME: systemTheme };
    await player.open("#settings");
    await player.still();
    return Math.min(...(await pixelAt(player.window, 2, 2))) > 160;
  };
  assert.deepEqual([await isLight("Adwaita"), await isLight("Adwaita:dark")], [true, false]);
  await player.tap("theme-1");
  await player.still();
  assert.ok(await isLight("Adwaita:dark"));
});
