// A virtual X display of the tests' own. It has no window manager, so this also does what one would.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { after } from "node:test";

const options = ["-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"];
const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
const [announced] = await Promise.race([once(server.stdout, "data"), once(server, "exit").then(() => assert.fail("Xvfb did not start"))]);
const number = String(announced).trim();
after(() => server.kill());

export const ENVIRONMENT = { ...process.env, DISPLAY: `:${number}`, WAYLAND_DISPLAY: "" };

export const run = (program, ...words) => execFileSync(program, words.map(String), { env: ENVIRONMENT, encoding: "utf8" });

// An event that asks for no frame. Unlike a hand, xdotool can fit a whole click into the last frame
// before a rest, which miniquad then holds back until one more event comes.
export const nudge = (window) => spawnSync("xprop", ["-id", window, "-f", "NUDGE", "8s", "-set", "NUDGE", "x"], { env: ENVIRONMENT });

export const clipboard = () => run("xclip", "-out", "-selection", "clipboard");

export async function copy(text) {
  // xclip stays behind to serve the text, until another program copies or the display closes.
  execFileSync("xclip", ["-selection", "clipboard"], { env: ENVIRONMENT, input: text, stdio: ["pipe", "ignore", "ignore"] });
  while (!ownsClipboard(text)) await new Promise(setImmediate);
}

function ownsClipboard(text) {
  try {
    return clipboard() === text;
  } catch {
    return false;
  }
}

// Sends WM_DELETE_WINDOW, as a title bar's close button does. Debian 12's xdotool cannot.
export async function pressClose(window) {
  const socket = connect(`/tmp/.X11-unix/X${number}`);
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const receive = async (length) => {
    let bytes;
    while (!(bytes = socket.read(length))) await once(socket, "readable");
    return bytes;
  };
  const atom = async (name) => {
    const padded = Buffer.alloc(Math.ceil(name.length / 4) * 4);
    padded.write(name);
    const INTERN_ATOM = 16;
    socket.write(Buffer.concat([words(INTERN_ATOM | ((2 + padded.length / 4) << 16), name.length), padded]));
    return (await receive(32)).readUInt32LE(8);
  };
  const [LITTLE_ENDIAN, VERSION, SEND_EVENT, CLIENT_MESSAGE] = [0x6c, 11, 25, 33];
  socket.write(words(LITTLE_ENDIAN | (VERSION << 16), 0, 0));
  await receive((await receive(8)).readUInt16LE(6) * 4);
  const message = [CLIENT_MESSAGE | (32 << 8), window, await atom("WM_PROTOCOLS"), await atom("WM_DELETE_WINDOW"), 0, 0, 0, 0];
  socket.write(words(SEND_EVENT | (11 << 16), window, 0, ...message));
  // A reply shows that all before it was carried out.
  await atom("WM_PROTOCOLS");
  socket.destroy();
}
