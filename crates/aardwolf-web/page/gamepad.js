/** Gamepads, which a page has to poll. */

/** @import { Session } from "./session.js" */

/** @param {Session} session @param {HTMLElement} target @param {AbortSignal} signal */
export function connectGamepads(session, target, signal) {
  /** What the game was last told of each pad. @type {Map<string, number>} */
  const told = new Map();
  let frame = 0;

  /** @param {Gamepad} pad @param {"padButton" | "padAxis"} kind @param {readonly number[]} values */
  function tell(pad, kind, values) {
    values.forEach((value, number) => {
      const control = `${pad.index} ${kind} ${number}`;
      if (value === (told.get(control) ?? 0)) return;
      told.set(control, value);
      session.send((engine) => engine[kind](number, value));
    });
  }

  function poll() {
    cancelAnimationFrame(frame);
    if (signal.aborted || !target.matches(":focus-within")) return;
    // Pages that did not come over HTTPS may have no gamepads at all.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    for (const pad of pads) {
      tell(pad, "padButton", pad.buttons.map((button) => button.value));
      tell(pad, "padAxis", pad.axes);
    }
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  }

  /** @param {boolean} isThere */
  function onPlug(isThere) {
    told.clear();
    session.send((engine) => engine.padConnected(isThere));
    poll();
  }

  addEventListener("gamepadconnected", () => onPlug(true), { signal });
  addEventListener("gamepaddisconnected", () => onPlug(false), { signal });
  target.addEventListener("focus", poll, { signal });
}
