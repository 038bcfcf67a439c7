/** Puts the game's frames on a canvas, at the display's own resolution. */

/** @import { Engine } from "./engine/aardwolf_web.js" */

/** A canvas with more pixels than this is drawn at a half or a third of its size. */
const MOST_PIXELS = 2560 * 1440;

export class Screen {
  #canvas;
  #context;
  #memory;
  #width = 0;
  #height = 0;

  /** @param {HTMLCanvasElement} canvas @param {WebAssembly.Memory} memory */
  constructor(canvas, memory) {
    this.#canvas = canvas;
    this.#memory = memory;
    this.#context = canvas.getContext("2d", { alpha: false });
  }

  /** Takes the size of the canvas on the page for the next frame. */
  measure() {
    const box = this.#canvas.getBoundingClientRect();
    const [width, height] = [box.width * devicePixelRatio, box.height * devicePixelRatio];
    const divisor = Math.max(Math.ceil(Math.sqrt((width * height) / MOST_PIXELS)), 1);
    this.#width = Math.round(width / divisor);
    this.#height = Math.round(height / divisor);
  }

  /** @param {Engine} engine */
  show(engine) {
    const [canvas, width, height] = [this.#canvas, this.#width, this.#height];
    const address = width && height ? engine.draw(width, height) : undefined;
    if (address === undefined) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const bytes = new Uint8ClampedArray(this.#memory.buffer, address, width * height * 4);
    this.#context?.putImageData(new ImageData(bytes, width, height), 0, 0);
  }
}
