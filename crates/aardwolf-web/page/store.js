/** Files that outlast the page. The game cannot wait for a database, so all are in memory too. */

const NAME = "aardwolf";
const TABLE = "files";

/** @typedef {{ area: string, name: string, written: number, contents: any }} Entry */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Sends `change` whenever a file comes or goes. */
export class Store extends EventTarget {
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** Keeps other tabs up to date, lest two give a new save the same name. */
  #tabs = new BroadcastChannel(NAME);
  #report;

  /** @param {(fault: string) => void} report */
  constructor(report) {
    super();
    this.#report = report;
    this.#tabs.onmessage = ({ data }) => this.#note(data);
  }

  /** Reads what was kept. If the browser refuses, files last until the page closes. */
  async open() {
    try {
      const opening = indexedDB.open(NAME);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore(TABLE, { keyPath: ["area", "name"] });
      this.#database = await outcome(opening);
      const kept = await outcome(this.#database.transaction(TABLE).objectStore(TABLE).getAll());
      for (const entry of kept) this.#note(entry);
    } catch (error) {
      this.#report(`This browser will keep no saves or settings: ${error}`);
    }
  }

  close() {
    this.#tabs.close();
    this.#database?.close();
  }

  /** @param {string} area @param {string} name */
  read(area, name) {
    return this.#entries.get(`${area}/${name}`)?.contents;
  }

  /** The milliseconds since a file was written. @param {string} area @param {string} name */
  age(area, name) {
    return Date.now() - (this.#entries.get(`${area}/${name}`)?.written ?? 0);
  }

  /** Newest first. @param {string} area */
  names(area) {
    const entries = [...this.#entries.values()].filter((entry) => entry.area === area);
    return entries.sort((a, b) => b.written - a.written).map((entry) => entry.name);
  }

  /** @param {string} area @param {string} name @param {unknown} contents */
  write(area, name, contents) {
    const entry = { area, name, written: Date.now(), contents };
    this.#note(entry);
    this.#tabs.postMessage(entry);
    const change = this.#database?.transaction(TABLE, "readwrite");
    if (!change) return;
    change.onabort = () =>
      this.#report(`${name}: this will be gone when the page closes: ${change.error}`);
    if (contents === undefined) change.objectStore(TABLE).delete([area, name]);
    else change.objectStore(TABLE).put(entry);
    change.commit();
  }

  /** @param {string} area @param {string} name */
  remove(area, name) {
    this.write(area, name, undefined);
  }

  /** @param {Entry} entry */
  #note(entry) {
    const key = `${entry.area}/${entry.name}`;
    if (entry.contents === undefined) this.#entries.delete(key);
    else this.#entries.set(key, entry);
    this.dispatchEvent(new Event("change"));
  }
}
