// Regenerates the screenshots, after `./build-web.sh`: `node tests/web/screenshots.js [SET…]`.
// `readme` rewrites docs/games.png. The other sets go to target/screenshots/.
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { DESKTOP, PHONE, Player, SIDEWAYS, SMALL, launch } from "./player.js";
import { tour } from "./screens.js";
import { ROOT, serve } from "./server.js";
import { crushOnce, findPairs } from "./strategies.js";

const [browser, host] = await Promise.all([launch(), serve()]);

// Lays pictures of one size out in rows.
function sheet(pictures, columns, gap = 12) {
  const images = pictures.map((picture) => PNG.sync.read(picture));
  const [across, down] = [images[0].width + gap, images[0].height + gap];
  const all = new PNG({ width: columns * across - gap, height: Math.ceil(images.length / columns) * down - gap });
  images.forEach((image, index) => {
    PNG.bitblt(image, all, 0, 0, image.width, image.height, (index % columns) * across, Math.floor(index / columns) * down);
  });
  return PNG.sync.write(all);
}

function save(path, picture) {
  mkdirSync(join(ROOT, path, ".."), { recursive: true });
  writeFileSync(join(ROOT, path), picture);
}

async function withPlayer(device, play) {
  const player = await Player.join(browser, host, device);
  await play(player, (clip) => player.still().then(() => player.page.screenshot({ clip })));
  await player.leave();
}

const everyScreen = (size, device) => () =>
  withPlayer(device, async (player, shoot) => {
    let number = 0;
    await tour(player, async (name) => {
      // A press on nothing hides the focus ring. It would dismiss a notice too.
      if (name !== "bad-link") await player.page.locator("canvas").dispatchEvent("pointerdown", { clientX: -999, clientY: -999 });
      save(`target/screenshots/${size}/${String(++number).padStart(2, "0")}-${name}.png`, await shoot());
    });
  });

// Crush It once it has all six colours, Memory half done, and a level with several balls.
async function threeGames(player, shoot) {
  const press = (id) => player.tap(id);
  await player.open("#crush?seed=7&mode=relaxed");
  await press("play");
  while ((await player.label("round")) !== "Round 4") await crushOnce(player, press);
  const pictures = [await shoot()];
  await player.open("#memory?n=5&seed=11");
  await findPairs(player, press, 4);
  await press((await player.cells()).find(({ label }) => label === "hidden").id);
  pictures.push(await shoot());
  await player.open("#flip?level=change-of-guard");
  return [...pictures, await shoot()];
}

const SETS = {
  small: everyScreen("small", SMALL),
  phone: everyScreen("phone", PHONE),
  sideways: everyScreen("sideways", SIDEWAYS),
  desktop: everyScreen("desktop", DESKTOP),

  readme: () =>
    withPlayer({ ...PHONE, viewport: { width: 390, height: 700 } }, async (player, shoot) => {
      await player.open();
      save("docs/games.png", sheet([await shoot(), ...(await threeGames(player, shoot))], 4));
    }),

  vision: () =>
    withPlayer({ ...PHONE, viewport: { width: 390, height: 700 }, reducedMotion: "reduce" }, async (player, shoot) => {
      const pictures = [];
      await threeGames(player, async () => {
        for (const type of ["achromatopsia", "deuteranopia", "protanopia", "tritanopia"]) {
          await player.cdp.send("Emulation.setEmulatedVisionDeficiency", { type });
          pictures.push(await shoot());
        }
      });
      save("target/screenshots/vision.png", sheet(pictures, 4));
    }),

  faces: () =>
    withPlayer({ ...PHONE, viewport: { width: 520, height: 700 }, reducedMotion: "reduce" }, async (player, shoot) => {
      const pictures = [];
      for (const set of [0, 1, 2]) {
        await player.open("#memory");
        await player.tap(`faces-${set}`);
        await player.open(`#memory?n=8&seed=${set}`);
        await findPairs(player, (id) => player.tap(id), 31);
        pictures.push(await shoot());
      }
      save("target/screenshots/faces.png", sheet(pictures, 3));
    }),

  levels: () =>
    withPlayer({ ...SMALL, reducedMotion: "reduce" }, async (player, shoot) => {
      await player.open();
      const files = readdirSync(join(ROOT, "levels"), { recursive: true }).filter((name) => name.endsWith(".json"));
      const pictures = [];
      for (const [index, file] of files.sort().entries()) {
        await player.page.evaluate((id) => (location.hash = `#flip?level=${id}`), file.match(/\d+-([^/\\]+)\.json$/)[1]);
        await player.untilLabel("title", new RegExp(`^Level ${index + 1}$`));
        pictures.push(await shoot({ x: 0, y: 118, width: 320, height: 320 }));
      }
      save("target/screenshots/levels.png", sheet(pictures, 11, 4));
    }),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SETS)) {
  if (!SETS[name]) throw new Error(`There is no set "${name}". The sets are ${Object.keys(SETS).join(", ")}.`);
  await SETS[name]();
}
await Promise.all([browser.close(), host.close()]);
