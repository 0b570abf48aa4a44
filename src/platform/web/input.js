// Keys and focus, queued in order and with their own times.
/* global Frames, Mirror */
"use strict";

(() => {
  const NAMED_KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", "Escape"];

  /**
   * The game's name for a key. Tab, function keys and the browser's shortcuts have none.
   * @param {KeyboardEvent} event
   */
  function keyName({ key, ctrlKey, metaKey, altKey, shiftKey, target, isComposing }) {
    if (!key || (target instanceof Element && target.closest(".card"))) return "";
    if (target instanceof HTMLInputElement) return !isComposing && (key === "Enter" || key === "Escape") ? key : "";
    if ((ctrlKey || metaKey) && !altKey) return { z: shiftKey ? "Redo" : "Undo", y: "Redo" }[key.toLowerCase()] ?? "";
    return !altKey && (key.length === 1 || NAMED_KEYS.includes(key)) ? key : "";
  }

  addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (!name) return;
    event.preventDefault();
    Frames.post([event.repeat ? "repeat" : "key", name], [], { time: event.timeStamp });
    if (Mirror.wantsGesture()) Frames.now();
    Mirror.revealBoard();
  });
  // Firefox would click the mirror's focused button as well, when the space bar comes up.
  addEventListener("keyup", (event) => keyName(event) === " " && event.preventDefault());
  addEventListener("paste", ({ target, clipboardData }) => {
    if (!(target instanceof HTMLInputElement)) Frames.post(["paste", clipboardData?.getData("text") ?? ""]);
  });

  // The frame that parks the game must not wait for a tab that may never be shown again.
  function leave() {
    Frames.post(["away"]);
    Frames.now();
  }
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
})();
