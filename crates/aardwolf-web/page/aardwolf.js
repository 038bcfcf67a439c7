/** The `<aardwolf-game>` element. A page needs this module alone. */

import loadEngine, { Engine } from "./engine/aardwolf_web.js";
import { download, dropped, fetchFile, forEngine, picked, read } from "./files.js";
import { connectFullScreen } from "./full-screen.js";
import { connectGamepads } from "./gamepad.js";
import { connectKeyboard } from "./keyboard.js";
import { Library } from "./library.js";
import { markup } from "./markup.js";
import { connectMouse } from "./mouse.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";
import { connectSound } from "./sound.js";
import { Store } from "./store.js";
import { connectTouch } from "./touch.js";

/** @typedef {{ session: Session, store: Store, library: Library, fill: (wanted: boolean) => void }} Parts */

/** Every element on a page shares the one module. */
const loading = loadEngine();

/** `start="dungeon"` begins in the dungeon, and `src` names a game, mod, dungeon or demo to open. */
export class AardwolfGame extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });
  #life = new AbortController();
  /** @type {Parts | undefined} */
  #parts;
  /** Settles once the game is running, or has shown why it cannot. */
  ready = Promise.resolve();

  connectedCallback() {
    this.#life = new AbortController();
    this.#root.innerHTML = markup;
    if (!this.hasAttribute("tabindex")) this.tabIndex = 0;
    this.role ??= "application";
    this.ariaLabel ??= "Aardwolf";
    this.#part(".fault button").onclick = () => {
      this.#report("");
      this.focus();
    };
    this.ready = this.#attempt(() => this.#start(this.#life.signal));
  }

  disconnectedCallback() {
    this.#life.abort();
    this.#parts = undefined;
  }

  /** The saves, settings and files that the browser keeps. */
  get store() {
    return this.#parts?.store;
  }

  /** What is going on, for a page that wants to follow the game. */
  get status() {
    const engine = this.#parts?.session.engine;
    if (!engine) return undefined;
    const place = [...(engine.place() ?? [])];
    return { game: engine.gameName(), activity: engine.activity(), words: engine.words(), place };
  }

  /** Opens files, and keeps them for the next visit. @param {Iterable<File> | DataTransfer} files */
  async open(files) {
    const listing = files instanceof DataTransfer ? dropped(files) : picked(files);
    await this.ready;
    this.#report("");
    await this.#attempt(async () => {
      for (const bundle of await listing) {
        await this.#attempt(async () => this.#parts?.library.add(await read(bundle)));
      }
    });
    this.focus();
  }

  /** Opens something that was kept. @param {string} name */
  async openKept(name) {
    this.#report("");
    await this.#attempt(() => this.#parts?.library.open(name));
    this.focus();
  }

  /** Call it from a click or a key. */
  fillScreen() {
    this.focus();
    this.#parts?.fill(true);
  }

  /** @param {AbortSignal} signal */
  async #start(signal) {
    const store = new Store((fault) => this.#report(fault));
    signal.addEventListener("abort", () => store.close());
    const [{ memory }] = await Promise.all([loading, store.open()]);
    if (signal.aborted) return;

    const inDungeon = this.getAttribute("start") === "dungeon";
    const canvas = /** @type {HTMLCanvasElement} */ (this.#part("canvas"));
    const screen = new Screen(canvas, memory);
    // The engine is busy while it asks, so the answers wait.
    const later = (/** @type {() => unknown} */ job) => queueMicrotask(() => this.#attempt(job));
    /** @type {import("./engine/aardwolf_web.js").Host} */
    const host = {
      fullScreen: (wanted) => later(() => fill(wanted)),
      loadGame: (number) => later(() => library.openOffer(number)),
      screenshot: (png) => download("aardwolf.png", png),
      report: (fault) => this.#report(fault),
    };
    const session = new Session(new Engine(store, inDungeon), screen, host, signal);
    const library = new Library(session, store);
    const fill = connectFullScreen(session, this, signal);
    this.#parts = { session, store, library, fill };

    connectKeyboard(session, this, signal);
    connectMouse(session, canvas, signal);
    connectTouch(session, this.#part(".touch"), signal);
    connectGamepads(session, this, signal);
    connectSound(session, this, signal);
    this.#connectFrame(session, signal);
    const resizing = new ResizeObserver(() => {
      screen.measure();
      session.wake();
    });
    resizing.observe(canvas);
    signal.addEventListener("abort", () => resizing.disconnect());

    const source = this.getAttribute("src");
    if (source) {
      const bundle = await read(picked([await fetchFile(source)])[0]);
      session.send((engine) => engine.open(forEngine(bundle)));
    } else if (!inDungeon) library.resume();
  }

  /** Sees to what lies round the picture. @param {Session} session @param {AbortSignal} signal */
  #connectFrame(session, signal) {
    const [frame, spoken] = [this.#part(".frame"), this.#part(".spoken")];
    const isChosen = (/** @type {string} */ line) => line.startsWith("> ");
    session.addEventListener("turn", () => {
      const activity = session.engine.activity();
      if (frame.dataset.activity !== activity) frame.dataset.activity = activity;
      const words = activity === "menu" ? session.engine.words() : [];
      const chosen = words.find(isChosen)?.slice(2) ?? words.join("\n");
      if (activity !== "menu" || words.some(isChosen)) frame.classList.toggle("begun", true);
      if (spoken.textContent !== chosen) spoken.textContent = chosen;
    });

    frame.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
    frame.onpointerdown = ({ pointerType, target }) => {
      frame.classList.toggle("touched", pointerType !== "mouse");
      if (!(target instanceof HTMLInputElement)) this.focus({ preventScroll: true });
    };
    this.addEventListener("keydown", ({ key }) => key === "Escape" && this.#report(""), { signal });
    this.addEventListener("dragover", (event) => event.preventDefault(), { signal });
    const onDrop = (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      if (event.dataTransfer) this.open(event.dataTransfer);
    };
    this.addEventListener("drop", onDrop, { signal });
  }

  /** Shows whatever goes wrong in `job`. @param {() => unknown} job */
  async #attempt(job) {
    try {
      await job();
    } catch (error) {
      this.#report(error instanceof Error ? error.message : String(error));
    }
  }

  /** Adds a line to the faults on show, or clears them if it is empty. @param {string} fault */
  #report(fault) {
    const lines = this.#part(".fault p");
    lines.textContent = fault && `${lines.textContent}\n${fault}`.trim();
    this.#part(".fault").hidden = !fault;
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }
}

customElements.define("aardwolf-game", AardwolfGame);
