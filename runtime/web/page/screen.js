import { element } from "./dom.js";

export const SIDE = 128;

/** The canvas, enlarged by a whole number of physical pixels. */
export class Display {
  #canvas = /** @type {HTMLCanvasElement} */ (element("screen"));
  #context = this.#canvas.getContext("2d", { alpha: false });

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(element("stage"));
    this.#followDensity();
  }

  /** @param {Uint8Array<ArrayBuffer>} rgba */
  show(rgba) {
    this.#context?.putImageData(new ImageData(new Uint8ClampedArray(rgba.buffer), SIDE), 0, 0);
  }

  #fit() {
    const { width, height } = element("stage").getBoundingClientRect();
    const scale = Math.max(1, Math.floor((Math.min(width, height) * devicePixelRatio) / SIDE));
    this.#canvas.style.width = `${(scale * SIDE) / devicePixelRatio}px`;
  }

  /** A move to another monitor changes the density and no size. */
  #followDensity() {
    this.#fit();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", () => this.#followDensity(), { once: true });
  }
}

/** Returns a function that enters or leaves fullscreen. `onEscape` hears when the browser has left it
 * unasked, as it does for Escape.
 * @param {() => void} onEscape */
export function offerFullscreen(onEscape) {
  // It stays set until the next toggle, since the event for entering may come after a quick exit.
  let isLeaving = false;
  const toggle = () => {
    isLeaving = Boolean(document.fullscreenElement);
    if (isLeaving) document.exitFullscreen();
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  };
  addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && !isLeaving) onEscape();
  });
  element("fullscreen").onclick = toggle;
  element("fullscreen").hidden = !document.fullscreenEnabled;
  return toggle;
}
