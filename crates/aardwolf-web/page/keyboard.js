/** The keyboard, and the player's attention. */

/** @import { Session } from "./session.js" */

/** @param {Session} session @param {HTMLElement} target @param {AbortSignal} signal */
export function connectKeyboard(session, target, signal) {
  const isPlaying = () => ["playing", "crawling"].includes(session.engine.activity());
  let holdsControl = false;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const down = event.type === "keydown";
    holdsControl = event.ctrlKey;
    if (down && event.composedPath()[0] !== target) return;
    const isCharacter = [...event.key].length === 1;
    // Windows reports AltGr as Control and Alt.
    const isTyped = isCharacter && (!event.ctrlKey || event.altKey);
    // In menus Tab and the browser's shortcuts work, so that the keyboard is never trapped.
    const isShortcut = event.code === "Tab" || (isCharacter && !isTyped);
    if (down && (event.metaKey || (isShortcut && !isPlaying()))) return;
    session.send((engine) => {
      if (engine.key(event.code, down)) event.preventDefault();
      if (down && isTyped) engine.text(event.key);
    });
  }

  /** @param {boolean} hasFocus */
  function attend(hasFocus) {
    holdsControl = false;
    session.send((engine) => engine.focus(hasFocus));
  }

  target.addEventListener("keydown", onKey, { signal });
  target.addEventListener("keyup", onKey, { signal });
  target.addEventListener("focus", () => attend(true), { signal });
  target.addEventListener("blur", () => attend(false), { signal });
  const onShown = () => attend(!document.hidden && target.matches(":focus-within"));
  document.addEventListener("visibilitychange", onShown, { signal });
  // Control fires and W walks, and no page can stop the two together from closing its tab.
  addEventListener("beforeunload", (it) => holdsControl && it.preventDefault(), { signal });
}
