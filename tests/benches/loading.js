// The download, and the time to the first playable frame, each beside a bare macroquad page's.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { PHONE, Player } from "../web/player.js";
import { DIST, ROOT, serve } from "../web/server.js";

const BYTES_A_SECOND = 1_600_000 / 8;
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };
const RUNS = 7;

const BARE_PAGE = `<!doctype html><link rel="icon" href="data:,"><canvas id="glcanvas"></canvas><script src="gl.js"></script><script>
const draw = animation;
animation = () => { draw(); performance.mark("playable"); animation = draw; };
load("bare.wasm");
</script>`;

// With the compiler's usual inlining and the whole of gl.js: the game's build cuts out what a bare page needs.
function buildBarePage() {
  const cargo = (command, env) => execFileSync("cargo", command.split(" "), { cwd: ROOT, env: { ...process.env, ...env }, maxBuffer: Infinity });
  const build = "build --quiet --locked --profile web --target wasm32-unknown-unknown --example bare --target-dir target/bare-build";
  cargo(build, { RUSTFLAGS: "-Clink-arg=--import-undefined", CARGO_PROFILE_WEB_STRIP: "true" });
  const folder = join(ROOT, "target/bare");
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(ROOT, "target/bare-build/wasm32-unknown-unknown/web/examples/bare.wasm"), join(folder, "bare.wasm"));
  const { packages } = JSON.parse(cargo("metadata --format-version=1 --locked --filter-platform=wasm32-unknown-unknown"));
  const gl = readFileSync(join(packages.find(({ name }) => name === "miniquad").manifest_path, "../js/gl.js"), "utf8");
  writeFileSync(join(folder, "gl.js"), gl.replace(/^\s*(\/\/.*\n)?/gm, ""));
  writeFileSync(join(folder, "index.html"), BARE_PAGE);
  return folder;
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

// The files of the game itself, by when they are fetched.
export function download() {
  const sizes = (folder, name) => {
    const content = readFileSync(join(folder, name));
    return { gzip: gzipSync(content, { level: 9 }).length, brotli: brotliCompressSync(content).length };
  };
  const total = (rows) => ({ gzip: sum(rows.map((row) => row.gzip)), brotli: sum(rows.map((row) => row.brotli)) });
  const named = (pattern) => readdirSync(DIST).filter((name) => pattern.test(name));
  const rows = (pattern) => Object.fromEntries(named(pattern).map((name) => [name, sizes(DIST, name)]));
  const [first, later] = [rows(/^index\.html$|-[\da-f]+\.js$|^trifold-.*\.wasm$/), rows(/^trifold\..*\.wasm$/)];
  const bare = buildBarePage();
  return {
    ...first,
    "before playable": total(Object.values(first)),
    ...later,
    "the later parts": total(Object.values(later)),
    ...rows(/^language-.*\.bin$/),
    "a bare page": total(readdirSync(bare).map((name) => sizes(bare, name))),
  };
}

async function visit(player) {
  await player.cdp.send("Network.enable");
  await player.cdp.send("Network.emulateNetworkConditions", SLOW_LINE);
  await player.open();
  return player.page.evaluate(() => {
    const [playable, paint] = ["playable", "first-paint"].map((name) => performance.getEntriesByName(name)[0]?.startTime);
    const files = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const before = files.filter((file) => file.responseEnd < playable);
    const wasmAsked = files.find((file) => file.name.endsWith(".wasm")).startTime;
    return { playable, paint, wasmAsked, bytes: before.reduce((total, file) => total + file.transferSize, 0) };
  });
}

export async function startUp(browser) {
  const hosts = { bare: await serve({ folder: buildBarePage(), gzip: true }), first: await serve({ gzip: true }) };
  const runs = { bare: [], first: [], repeat: [] };
  // Taking turns spreads the machine's noise over both.
  for (let run = 0; run < RUNS; run++) {
    for (const [name, host] of Object.entries(hosts)) {
      const player = await Player.join(browser, host, { ...PHONE, serviceWorkers: "allow" });
      if (name === "bare") player.readyMark = "playable";
      runs[name].push(await visit(player));
      if (name === "first") {
        await player.page.evaluate(() => navigator.serviceWorker.ready);
        runs.repeat.push(await visit(player));
      }
      await player.context.close();
    }
  }
  await Promise.all(Object.values(hosts).map((host) => host.close()));
  const [bare, first, repeat] = Object.values(runs).map((list) => {
    const middle = (key) => Math.round(median(list.map((run) => run[key] ?? NaN)));
    return { "playable, ms": middle("playable"), "first paint, ms": middle("paint"), "wasm asked for, ms": middle("wasmAsked"), bytes: middle("bytes") };
  });
  const budget = Math.round(1.25 * bare["playable, ms"] + ((first.bytes - bare.bytes) / BYTES_A_SECOND) * 1000);
  return { "bare page": bare, "first visit": first, "its budget": { "playable, ms": budget }, "repeat visit": repeat };
}
