/** Gives the game its turns: one a frame while anything moves, and none otherwise. */

/** @import { Engine, Host } from "./engine/aardwolf_web.js" */
/** @import { Screen } from "./screen.js" */

/** A frame that comes this many milliseconds early for the player's cap is not put off. */
const LEEWAY = 2;

/** Sends `turn` after each. */
export class Session extends EventTarget {
  #screen;
  #host;
  #signal;
  /** The moment that the game has been advanced to. */
  #clock = performance.now();
  #nextFrame = 0;
  #isDue = false;
  #timer = 0;

  /**
   * @param {Engine} engine
   * @param {Screen} screen
   * @param {Host} host
   * @param {AbortSignal} signal Ends the session.
   */
  constructor(engine, screen, host, signal) {
    super();
    this.engine = engine;
    this.#screen = screen;
    this.#host = host;
    this.#signal = signal;
  }

  /**
   * Acts on the game, and brings its next turn forward.
   * @template T
   * @param {(engine: Engine) => T} act
   */
  send(act) {
    // Time spent asleep passes first, so that it is not played.
    if (this.engine.rest() !== 0) this.#passTime(performance.now());
    this.wake();
    return act(this.engine);
  }

  /** Asks for a turn at the next frame. */
  wake() {
    if (this.#isDue) return;
    this.#isDue = true;
    clearTimeout(this.#timer);
    requestAnimationFrame((now) => this.#turn(now));
  }

  /** @param {number} now */
  #passTime(now) {
    this.engine.advance(Math.max(now - this.#clock, 0));
    this.#clock = Math.max(now, this.#clock);
  }

  /** @param {number} now */
  #turn(now) {
    this.#isDue = false;
    if (this.#signal.aborted) return;
    if (now < this.#nextFrame - LEEWAY) return this.wake();
    const period = 1000 / (this.engine.frameCap() ?? Infinity);
    this.#nextFrame = Math.max(this.#nextFrame + period, now);

    this.#passTime(now);
    this.#screen.show(this.engine);
    const served = this.engine.serve(this.#host);
    this.dispatchEvent(new Event("turn"));

    const rest = this.engine.rest();
    if (served || rest === 0) this.wake();
    else if (rest !== undefined) this.#timer = setTimeout(() => this.wake(), rest);
  }
}
