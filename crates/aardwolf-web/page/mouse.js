/** The mouse, free or captured, and taps on the picture. */

/** @import { Session } from "./session.js" */

/** How far the wheel goes in a notch, for each `deltaMode`. */
const NOTCH = [100, 3, 1];

/** @param {Session} session @param {HTMLCanvasElement} canvas @param {AbortSignal} signal */
export function connectMouse(session, canvas, signal) {
  const root = /** @type {ShadowRoot} */ (canvas.getRootNode());
  const isCaptured = () => root.pointerLockElement === canvas;
  let usesMouse = matchMedia("(pointer: fine)").matches;
  let wasWanted = false;

  /** A browser may refuse, and then the next click asks again. */
  const capture = () => canvas.requestPointerLock()?.catch(() => {});

  /** @param {MouseEvent} event */
  function point({ offsetX, offsetY }) {
    const scale = canvas.width / canvas.clientWidth;
    session.send((engine) => engine.pointer(offsetX * scale, offsetY * scale));
  }

  /** @param {MouseEvent} event @param {boolean} down */
  function press(event, down) {
    if (down && !isCaptured()) point(event);
    session.send((engine) => engine.mouseButton(event.button, down));
  }

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => unknown} listener
   */
  const on = (type, listener) => canvas.addEventListener(type, listener, { signal, passive: false });

  // Pointer events leave out a second button, so the mouse goes by its own.
  on("mousedown", (event) => {
    if (session.engine.wantsPointer() && !isCaptured()) capture();
    else press(event, true);
  });
  addEventListener("mouseup", (event) => press(event, false), { signal });
  on("pointerdown", (event) => {
    usesMouse = event.pointerType === "mouse";
    if (usesMouse) return;
    event.preventDefault();
    press(event, true);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    on(type, (event) => {
      if (event.pointerType !== "mouse") session.send((engine) => engine.mouseButton(0, false));
    });
  }
  on("pointermove", (event) => {
    if (isCaptured()) session.send((it) => it.mouseMotion(event.movementX, event.movementY));
    else point(event);
  });
  on("contextmenu", (event) => event.preventDefault());
  on("wheel", (event) => {
    // Until the game is clicked, the wheel scrolls the page past it.
    if (!root.host.matches(":focus-within")) return;
    event.preventDefault();
    session.send((engine) => engine.wheel(-event.deltaY / NOTCH[event.deltaMode]));
  });

  function onCaptureChange() {
    const captured = isCaptured();
    const wasCaptured = canvas.classList.contains("captured");
    canvas.classList.toggle("captured", captured);
    if (captured || !wasCaptured || !session.engine.wantsPointer()) return;
    // The browser keeps to itself the Escape that frees the mouse.
    session.send((engine) => [true, false].map((down) => engine.key("Escape", down)));
  }
  document.addEventListener("pointerlockchange", onCaptureChange, { signal });

  session.addEventListener("turn", () => {
    const isWanted = usesMouse && session.engine.wantsPointer();
    if (isWanted && !wasWanted && navigator.userActivation.isActive) capture();
    if (!isWanted && isCaptured()) document.exitPointerLock();
    wasWanted = isWanted;
  });
}
