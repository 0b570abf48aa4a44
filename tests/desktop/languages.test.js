// The desktop game's language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DesktopPlayer } from "./player.js";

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
