// Plays the game through any engine's driver, with what tests/web/strategies.js asks of a player.
import { cellsOf } from "../web/player.js";
import { waitFor } from "./desk.js";
import { collectComplaints } from "./watch.js";

// The game drops a press that follows hard on a change of screen, or on the end of a game.
const PAUSE_AFTER_BUTTON_MILLIS = 500;
const PAUSE_AFTER_END_MILLIS = 1400;

// Runs in the page, and says whether the control is there.
function scrollTo(id) {
  const element = document.querySelector(`[data-control="${id}"]`);
  element?.scrollIntoView({ block: "nearest" });
  return element !== null;
}

export class Player {
  #lastPressed = "";
  #readyAt = 0;

  constructor(driver, host) {
    Object.assign(this, { driver, host });
  }

  async open(address = "") {
    await this.leave();
    await this.driver.visit(this.host.url + address);
    await this.#playable();
  }

  async reload() {
    await collectComplaints(this.driver);
    await this.driver.reload();
    await this.#playable();
  }

  async leave() {
    await collectComplaints(this.driver);
    await this.driver.visit("about:blank");
  }

  async #playable() {
    await this.untilPage("the game to start", () => ["playable", "complete"].every((mark) => performance.getEntriesByName(mark).length > 0));
    this.#readyAt = 0;
  }

  untilPage(what, script, ...values) {
    return waitFor(what, () => this.driver.evaluate(script, ...values));
  }

  until(scene, phase) {
    const selector = `body[data-scene="${scene}"]${phase ? `[data-phase="${phase}"]` : ""}`;
    return this.untilPage(selector, (wanted) => document.body.matches(wanted), selector);
  }

  untilLabel(id, pattern) {
    return waitFor(`${id} to be ${pattern}`, async () => pattern.test((await this.label(id)) ?? ""));
  }

  phase() {
    return this.driver.evaluate(() => document.body.dataset.phase);
  }

  status() {
    return this.driver.evaluate(() => document.getElementById("status").textContent);
  }

  focused() {
    return this.driver.evaluate(() => document.activeElement.dataset.control ?? "");
  }

  async label(id) {
    return (await this.controls())[id]?.label;
  }

  // Every mirrored control, by ID.
  async controls() {
    const list = await this.driver.evaluate(() =>
      [...document.querySelectorAll("[data-control]")].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { id: element.dataset.control, label: element.getAttribute("aria-label"), x, y, width, height };
      }),
    );
    return Object.fromEntries(list.map((control) => [control.id, control]));
  }

  async cells() {
    return cellsOf(Object.values(await this.controls()));
  }

  // Sends real input to `id`, at a player's pace, and resolves once the game has handled it.
  async act(id, send) {
    if (id !== this.#lastPressed || id === "Enter") await this.untilPage("the pause between presses", (time) => performance.now() >= time, this.#readyAt);
    const before = await this.phase();
    await send();
    const { now, phase } = await this.driver.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(() => drawn({ now: performance.now(), phase: document.body.dataset.phase })))),
    );
    this.#lastPressed = id;
    if (!id.startsWith("cell-")) this.#readyAt = now + PAUSE_AFTER_BUTTON_MILLIS;
    if (phase !== before && ["won", "over"].includes(phase)) {
      this.#lastPressed = "";
      this.#readyAt = now + PAUSE_AFTER_END_MILLIS;
    }
  }

  // Drags the mouse through these controls' centres.
  drag(ids) {
    return this.act(ids[0], async () => {
      for (const id of ids) await this.untilPage(id, scrollTo, id);
      const controls = await this.controls();
      const centre = ({ x, y, width, height }) => ({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) });
      await this.driver.drag(ids.map((id) => centre(controls[id])));
    });
  }

  tap(id) {
    return this.drag([id]);
  }

  async key(...names) {
    for (const name of names) await this.act("keys", () => this.driver.key(name));
  }
}
