/** Plays the game's sound as short buffers, end to end on the sound card's own clock. */

/** @import { Session } from "./session.js" */

/** Samples in a buffer, for each ear. */
const CHUNK = 1024;
/** How far ahead to mix, in seconds. It grows each time that the page is too late. */
const LEAD = { least: 0.06, step: 0.02, most: 0.2 };
/** Milliseconds between top-ups. */
const PERIOD = 10;

/**
 * Starts the sound at the player's first gesture on `target`, which is as soon as browsers allow.
 * @param {Session} session @param {HTMLElement} target @param {AbortSignal} signal
 */
export function connectSound(session, target, signal) {
  const mixed = new Float32Array(2 * CHUNK);
  /** @type {AudioContext | undefined} */
  let context;
  /** The number of the sample at which the last buffer ends, or 0 after silence. */
  let end = 0;
  let lead = LEAD.least;
  let timer = 0;

  function topUp() {
    clearTimeout(timer);
    if (context?.state !== "running") return;
    const rate = context.sampleRate;
    const now = Math.ceil(context.currentTime * rate);
    if (end < now) {
      if (end > 0) lead = Math.min(lead + LEAD.step, LEAD.most);
      end = now + CHUNK;
    }
    for (; end < now + lead * rate; end += CHUNK) {
      if (!session.engine.mix(mixed)) {
        end = 0;
        return;
      }
      const buffer = context.createBuffer(2, CHUNK, rate);
      for (const ear of [0, 1]) {
        const samples = buffer.getChannelData(ear);
        for (let at = 0; at < CHUNK; at++) samples[at] = mixed[2 * at + ear];
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(end / rate);
    }
    timer = setTimeout(topUp, PERIOD);
  }

  function start() {
    if (!navigator.userActivation.hasBeenActive) return;
    if (!context) {
      context = new AudioContext();
      context.onstatechange = topUp;
      session.engine.startSound(context.sampleRate);
    }
    context.resume();
  }

  for (const gesture of ["keydown", "pointerdown", "pointerup", "focus"]) {
    target.addEventListener(gesture, start, { signal, capture: true });
  }
  session.addEventListener("turn", topUp);
  signal.addEventListener("abort", () => context?.close());
}
