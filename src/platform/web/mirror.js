// Unseen elements that lie over the canvas's controls, for screen readers, Tab and tests.
/* global Frames */
/* exported Mirror */
"use strict";

const Mirror = (() => {
  /**
   * ID, role, label, detail, enabled, is a Tab stop, then a rectangle in hundredths of a pixel.
   * @typedef {[string, string, string, string, boolean, boolean, number, number, number, number]} Control
   * @typedef {{ scene: string, phase: string, focus: string, pointing: boolean, addresses: string[],
   *   controls: (Control | [string])[] }} Page
   */

  const root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  /** @type {Map<string, HTMLElement>} */
  let elements = new Map();
  /** @type {HTMLElement | undefined} */
  let focused;
  let updating = false;

  /** @param {EventTarget | null} target */
  const idOf = (target) => (target instanceof HTMLElement && target.dataset.control) || "";

  /** @type {(element: HTMLElement, name: string, value: string | null) => void} */
  const set = (element, name, value) => {
    if (element.getAttribute(name) === value) return;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  };

  /** @param {Control} control */
  function describe([id, role, label, detail, enabled, isStop, ...rect]) {
    const isText = role === "readout" || role === "foreign";
    const tag = isText ? "DIV" : role === "field" ? "INPUT" : "BUTTON";
    const known = elements.get(id);
    const element = known?.tagName === tag ? known : document.createElement(tag);
    const [left, top, width, height] = rect.map((edge) => edge / 100);
    const type = role === "readout" || tag === "BUTTON" ? "" : `font-size:${Math.max(16, Math.min(height * 0.4, 24))}px`;
    set(element, "data-control", id);
    set(element, "aria-label", label);
    set(element, "style", `left:${left}px;top:${top}px;width:${width}px;height:${height}px;${type}`);
    if (isText) {
      set(element, "role", id === "title" ? "heading" : "img");
      set(element, "aria-level", id === "title" ? "2" : null);
      set(element, "class", role);
      const shown = role === "foreign" || id === "title" ? label : "";
      if (element.textContent !== shown) element.textContent = shown;
    } else if (element instanceof HTMLInputElement) {
      Object.assign(element, { placeholder: label, autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
      set(element, "maxlength", id === "nickname" ? "16" : null);
      if (element !== document.activeElement) element.value = detail;
    } else {
      set(element, "aria-pressed", role === "button" ? null : String(role === "on"));
      set(element, "aria-disabled", enabled ? null : "true");
      set(element, "aria-description", detail || null);
      set(element, "tabindex", isStop ? "0" : "-1");
    }
    return element;
  }

  /** @param {Page} page */
  function update(page) {
    updating = true;
    const hadFocus = document.hasFocus();
    const entries = page.controls.map((control) => {
      const element = control.length > 1 ? describe(/** @type {Control} */ (control)) : elements.get(control[0]);
      return /** @type {[string, HTMLElement]} */ ([control[0], element]);
    });
    const next = new Map(entries);
    for (const [id, element] of elements) if (next.get(id) !== element) element.remove();
    elements = next;
    let place = root.firstElementChild;
    for (const element of elements.values()) {
      if (element === place) place = element.nextElementSibling;
      else root.insertBefore(element, place);
    }
    const wanted = elements.get(page.focus);
    // Only a change moves the page's focus, so that Tab can always lead out of the game.
    if (hadFocus && (wanted !== focused || (wanted && document.activeElement === document.body))) {
      (wanted ?? root).focus({ preventScroll: true });
    }
    focused = wanted;
    set(document.body, "data-scene", page.scene);
    set(document.body, "data-phase", page.phase);
    set(canvas, "class", page.pointing ? "pointing" : null);
    updating = false;
  }

  root.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    Frames.post(["activate", idOf(target)]);
    Frames.now();
  });
  root.addEventListener("focusin", ({ target }) => {
    if (!updating && target !== root) Frames.post(["focus", idOf(target)]);
    if (target instanceof HTMLInputElement && idOf(target) === "code") target.select();
  });
  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) Frames.post(["typed", idOf(target), target.value]);
  });

  return {
    update,
    // Focusing forces a layout, so it is not done on every press.
    takeFocus: () => (document.hasFocus() && document.activeElement === root) || root.focus({ preventScroll: true }),

    /** Whether something on screen needs the user's gesture to be under way when it acts. */
    wantsGesture: () => ["share", "import", "export", "contact-link"].some((id) => elements.has(id)),

    /** @param {string} text */
    announce(text) {
      // A live region keeps quiet about a text that it already holds.
      status.textContent = status.textContent === text ? `${text}\u00a0` : text;
    },
  };
})();
