/** Keeps the browser's full screen and the game's setting for it in step. */

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session @param {HTMLElement} target @param {AbortSignal} signal
 * @returns {(wanted: boolean) => Promise<void>} Enters or leaves it.
 */
export function connectFullScreen(session, target, signal) {
  const isFull = () => document.fullscreenEnabled && target.matches(":fullscreen");
  const tell = () => session.send((engine) => engine.setFullScreen(isFull()));
  target.addEventListener("fullscreenchange", tell, { signal });

  return async (wanted) => {
    if (wanted === isFull()) return;
    if (!wanted) return document.exitFullscreen();
    // Only a gesture may fill the screen, so a setting from the last visit cannot.
    if (!document.fullscreenEnabled || !navigator.userActivation.isActive) return tell();
    await target.requestFullscreen({ navigationUI: "hide" }).catch(tell);
  };
}
