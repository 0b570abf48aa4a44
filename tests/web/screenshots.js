// Regenerates the screenshots: `node tests/web/screenshots.js [SIZE…]`, after `./build-web.sh`.
// Every screen goes to target/screenshots/.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { DESKTOP, PHONE, Player, SIDEWAYS, SMALL, launch } from "./player.js";
import { tour } from "./screens.js";
import { ROOT, serve } from "./server.js";

const DEVICES = { small: SMALL, phone: PHONE, sideways: SIDEWAYS, desktop: DESKTOP };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(DEVICES);
const [browser, host] = await Promise.all([launch(), serve()]);
for (const size of wanted) {
  const folder = join(ROOT, "target/screenshots", size);
  mkdirSync(folder, { recursive: true });
  const player = await Player.join(browser, host, DEVICES[size]);
  let number = 0;
  await tour(player, async (name) => {
    await player.page.evaluate(() => document.querySelector("#glcanvas").dispatchEvent(new PointerEvent("pointerdown", { clientX: -9, clientY: -9 }))).then(() => name === "bad-link" || player.still());
    await player.page.screenshot({ path: join(folder, `${String(++number).padStart(2, "0")}-${name}.png`) });
  });
  await player.leave();
}
await Promise.all([browser.close(), host.close()]);
