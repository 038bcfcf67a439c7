/** Takes files from the player's disk or the page's host, and gives files back. */

import { Dropped } from "./engine/aardwolf_web.js";

/**
 * Files that go together. `folder` is empty for one by itself.
 * @template Contents
 * @typedef {{ folder: string, files: { path: string, contents: Contents }[] }} Bundle
 */

/**
 * @param {{ path: string, contents: File }[]} files
 * @returns {Bundle<File>[]} One bundle, except that saves and zips each stand alone.
 */
function bundle(files) {
  if (files.length === 0) return [];
  const standsAlone = /^[^/]*\.(awsave|zip)$/i;
  if (files.every(({ path }) => standsAlone.test(path))) {
    return files.map((file) => ({ folder: "", files: [file] }));
  }
  const folder = files[0].path.split("/")[0];
  if (files.every(({ path }) => path.startsWith(`${folder}/`))) {
    const inner = files.map((file) => ({ ...file, path: file.path.slice(folder.length + 1) }));
    return [{ folder, files: inner }];
  }
  return [{ folder: files.length > 1 ? "Chosen files" : "", files }];
}

/** @param {Iterable<File>} files From an `<input>`, or made by a script. */
export function picked(files) {
  return bundle([...files].map((it) => ({ path: it.webkitRelativePath || it.name, contents: it })));
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<{ path: string, contents: File }[]>}
 */
async function walk(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    const contents = await new Promise((resolve, reject) => file.file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), contents }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.map(walk))));
  }
}

/** Call it during the `drop` event, after which the transfer is empty. @param {DataTransfer} transfer */
export async function dropped(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return picked(transfer.files);
  return bundle((await Promise.all(entries.map(walk))).flat());
}

/** @param {string} address */
export async function fetchFile(address) {
  const response = await fetch(address).catch((error) => {
    throw new Error(`${address}: ${error.message}`);
  });
  if (!response.ok) throw new Error(`${address}: the server answered ${response.status}`);
  const name = new URL(response.url).pathname.split("/").pop() ?? "";
  return new File([await response.blob()], decodeURIComponent(name));
}

/**
 * Reads those of the files that a game can use.
 * @param {Bundle<File>} bundle
 * @returns {Promise<Bundle<Uint8Array>>}
 */
export async function read({ folder, files }) {
  const listing = new Dropped(folder);
  for (const { path, contents } of files) listing.list(path, contents.size);
  const reading = [...listing.wanted()].map(async (at) => {
    const { path, contents } = files[at];
    const bytes = await contents.arrayBuffer().catch((error) => {
      throw new Error(`${path}: ${error.message}`);
    });
    return { path, contents: new Uint8Array(bytes) };
  });
  listing.free();
  return { folder, files: await Promise.all(reading) };
}

/** @param {Bundle<Uint8Array>} bundle */
export function forEngine({ folder, files }) {
  const all = new Dropped(folder);
  files.forEach(({ path, contents }, at) => {
    all.list(path, contents.length);
    all.supply(at, contents);
  });
  return all;
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
