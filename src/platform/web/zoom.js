// Browser zoom. The game fits itself to the window, which would undo a zoom, so the page finds out
// how far it is zoomed, keeps the game's scale, and scrolls whatever no longer fits.
/* exported Zoom */
"use strict";

const Zoom = (() => {
  // A window's own borders and panels stay under this.
  const LEAST_SURE_ZOOM = 1.2;
  const MOST_ZOOM = 6;
  const NARROWEST_MONITOR = 1024;
  const USUAL_MONITOR = 1280;
  const scroller = /** @type {HTMLElement} */ (document.querySelector("main"));
  const surface = /** @type {HTMLElement} */ (document.getElementById("surface"));

  /** Chromium and Safari measure the outer window without the zoom. */
  function zoomOfWindow() {
    // On iOS a pinch changes `innerWidth`, and not this.
    const zoom = Math.min(outerWidth / scroller.offsetWidth, outerHeight / scroller.offsetHeight);
    return window.top === window && zoom >= LEAST_SURE_ZOOM && zoom <= MOST_ZOOM ? zoom : 1;
  }

  /** Firefox zooms every measure, which leaves only a monitor that seems too small to be one. */
  function zoomOfMonitor() {
    const side = Math.max(screen.width, screen.height);
    if (side >= NARROWEST_MONITOR || !matchMedia("(pointer: fine)").matches) return 1;
    return devicePixelRatio / Math.max(1, Math.floor((side * devicePixelRatio) / USUAL_MONITOR));
  }

  let ratio = devicePixelRatio;
  let deviceWidth = innerWidth * ratio;
  /** The pixel ratio with no zoom. */
  let density = Math.max(1, ratio / Math.max(zoomOfWindow(), zoomOfMonitor()));
  let scale = 1;
  let scrolls = false;

  function level() {
    // A zoom leaves the window its device pixels. Moving to another monitor does not.
    const zoomed = Math.abs(innerWidth * devicePixelRatio - deviceWidth) < ratio + devicePixelRatio;
    if (!zoomed) density *= devicePixelRatio / ratio;
    ratio = devicePixelRatio;
    deviceWidth = innerWidth * ratio;
    return Math.max(zoomOfWindow(), ratio / density);
  }

  return {
    /** Sizes the surface, and gives the CSS pixels to one of the game's. */
    fit() {
      const { width, height } = scroller.getBoundingClientRect();
      const zoom = level();
      const [unit, across, down] = [0, 1, 2].map((index) => wasm_exports.page_magnify(width, height, zoom, index));
      scale = unit;
      scrolls = across > 0;
      surface.style.cssText = `--scale:${unit};min-width:${Math.ceil(across)}px;min-height:${Math.ceil(down)}px`;
      scroller.classList.toggle("scrolls", scrolls);
      return scale;
    },

    scrolls: () => scrolls,

    /** @param {PointerEvent} event */
    place({ clientX, clientY }) {
      // Asking how far it has scrolled forces a layout.
      if (!scrolls) return [clientX / scale, clientY / scale];
      return [(clientX + scroller.scrollLeft) / scale, (clientY + scroller.scrollTop) / scale];
    },

    /** @param {Element | undefined} element */
    reveal(element) {
      if (scrolls) element?.scrollIntoView({ block: "nearest", inline: "nearest" });
    },
  };
})();
