/** Opens the player's own games, mods, dungeons, demos and saves, and keeps them for next time. */

import { forEngine } from "./files.js";

/** @import { Session } from "./session.js" */
/** @import { Store } from "./store.js" */
/** @typedef {import("./files.js").Bundle<Uint8Array>} Bundle */

/** @param {Uint8Array} a @param {Uint8Array} b */
const same = (a, b) => a.length === b.length && a.every((byte, at) => byte === b[at]);

export class Library {
  #session;
  #store;
  /** The games in the game's own list, by their numbers there. @type {string[]} */
  #offers = [];
  /** The game and the mods in play, lowest first. @type {string[]} */
  #stack = [];

  /** @param {Session} session @param {Store} store */
  constructor(session, store) {
    this.#session = session;
    this.#store = store;
    for (const name of store.names("library")) {
      if (store.read("library", name).kind === "game") this.#offer(name);
    }
    // The player can go back to the free game from the game's own menu.
    session.addEventListener("turn", () => {
      if (this.#stack.length > 0 && session.engine.isFree()) this.#restack([]);
    });
  }

  /** Opens the game and mods that were in play when the page was last open. */
  resume() {
    for (const name of this.#store.read("state", "in-play") ?? []) {
      const kept = this.#store.read("library", name);
      if (kept) this.#play(kept.bundle);
    }
  }

  /** Opens files, and keeps them if they were sound. @param {Bundle} bundle */
  add(bundle) {
    const { kind, name } = this.#play(bundle);
    if (kind === "save") this.#keepSave(name, bundle.files[0].contents);
    else this.#store.write("library", name, { kind, bundle });
  }

  /** @param {string} name */
  open(name) {
    const kept = this.#store.read("library", name);
    if (!kept) throw new Error(`${name}: this has been removed from the browser`);
    this.#play(kept.bundle);
  }

  /** @param {number} number */
  openOffer(number) {
    this.open(this.#offers[number]);
  }

  /** @param {Bundle} bundle */
  #play(bundle) {
    const kind = this.#session.send((engine) => engine.open(forEngine(bundle)));
    const name =
      kind === "game" ? this.#session.engine.gameName() : bundle.folder || bundle.files[0].path;
    if (kind === "game") {
      this.#offer(name);
      this.#restack([name]);
    } else if (kind === "mod") {
      this.#restack([...this.#stack.filter((other) => other !== name), name]);
    }
    return { kind, name };
  }

  /** @param {string} name */
  #offer(name) {
    if (!this.#offers.includes(name)) this.#offers[this.#session.engine.offer(name)] = name;
  }

  /** @param {string[]} stack */
  #restack(stack) {
    this.#stack = stack;
    this.#store.write("state", "in-play", stack);
  }

  /** Never replaces a different save. @param {string} given @param {Uint8Array} bytes */
  #keepSave(given, bytes) {
    const stem = given.replace(/\.awsave$/i, "");
    const isDos = /^savegam/i.test(given);
    for (let copy = 1; ; copy++) {
      const name = `${stem}${copy > 1 ? `-${copy}` : ""}${isDos ? "" : ".awsave"}`;
      const old = this.#store.read("saves", name);
      if (!old) return this.#store.write("saves", name, bytes);
      if (same(old, bytes)) return;
    }
  }
}
