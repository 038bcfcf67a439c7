/** The controls of a touch screen: a stick, a place to drag for turning, and buttons. */

/** @import { Session } from "./session.js" */

/** How far the thumb goes for a walk, in CSS pixels. Half as far again is a run. */
const REACH = 40;
/** The counts of a mouse that a pixel of dragging stands for. */
const COUNTS_PER_PIXEL = 5;

/** @param {Session} session @param {HTMLElement} panel @param {AbortSignal} signal */
export function connectTouch(session, panel, signal) {
  /** @param {string} action @param {number} amount */
  const act = (action, amount) => session.send((engine) => engine.act(action, amount));
  /** @param {string} code */
  const strike = (code) => session.send((it) => [true, false].map((down) => it.key(code, down)));

  /**
   * Follows one finger at a time. `onMove` gets its distance from where it landed, and from where
   * it last was.
   * @param {Element} element
   * @param {{ onPress?: (amount: number) => void, onMove?: (x: number, y: number, byX: number) => void }} handlers
   */
  function follow(element, { onPress, onMove }) {
    /** @type {{ id: number, x: number, y: number, lastX: number } | undefined} */
    let finger;
    /** @param {Event} any */
    function onPointer(any) {
      const { type, pointerId: id, clientX: x, clientY: y } = /** @type {PointerEvent} */ (any);
      any.preventDefault();
      if (type === "pointerdown" && !finger) {
        finger = { id, x, y, lastX: x };
        onPress?.(1);
      } else if (id === finger?.id && type === "pointermove") {
        onMove?.(x - finger.x, y - finger.y, x - finger.lastX);
        finger.lastX = x;
      } else if (id === finger?.id) {
        finger = undefined;
        onMove?.(0, 0, 0);
        onPress?.(0);
      }
      element.classList.toggle("held", finger !== undefined);
    }
    for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
      element.addEventListener(type, onPointer, { signal });
    }
  }

  /** @param {number} _x @param {number} _y @param {number} byX */
  const turn = (_x, _y, byX) => session.send((it) => it.mouseMotion(byX * COUNTS_PER_PIXEL, 0));

  /** @param {number} x @param {number} y */
  function walk(x, y) {
    const length = Math.hypot(x, y);
    const [right, back] = [x, y].map((part) => part / Math.max(length, REACH));
    panel.style.setProperty("--stick", `${right * REACH}px ${back * REACH}px`);
    const amounts = { forward: -back, back, "step-left": -right, "step-right": right };
    for (const [action, amount] of Object.entries(amounts)) act(action, Math.max(amount, 0));
    act("run", Number(length > 1.5 * REACH));
  }

  for (const element of panel.querySelectorAll(".look")) follow(element, { onMove: turn });
  for (const element of panel.querySelectorAll(".walk")) follow(element, { onMove: walk });
  for (const button of panel.querySelectorAll("button")) {
    const { action, key } = button.dataset;
    /** @param {number} amount */
    const onPress = (amount) =>
      session.send((it) => (key ? it.key(key, amount > 0) : it.act(String(action), amount)));
    // A thumb that is firing can aim as well.
    follow(button, { onPress, onMove: action === "fire" ? turn : undefined });
  }

  // A phone's keyboard reports no keys and rewrites whole words, so the game is told the changes.
  const field = /** @type {HTMLInputElement} */ (panel.querySelector("input"));
  /** @type {string[]} */
  let typed = [];
  function onTyped() {
    const now = [...field.value];
    while (typed.some((letter, at) => letter !== now[at])) {
      typed.pop();
      strike("Backspace");
    }
    // The game takes text only after a key.
    strike("ShiftLeft");
    session.send((engine) => engine.text(now.slice(typed.length).join("")));
    typed = now;
  }
  field.addEventListener("input", onTyped, { signal });
  field.addEventListener("keydown", ({ key }) => key === "Enter" && strike("Enter"), { signal });
  session.addEventListener("turn", () => {
    if (session.engine.activity() === "typing" || typed.length === 0) return;
    [typed, field.value] = [[], ""];
  });
}
