/** The built site, served on this machine, and a Chromium to visit it with. */

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const workspace = path.resolve(import.meta.dirname, "../../..");
export const shareware = path.resolve(workspace, "../shared/data/shareware");
export const needsShareware = { skip: !existsSync(shareware) && `${shareware} is missing` };

const program = (name) =>
  path.resolve(workspace, process.env.CARGO_TARGET_DIR ?? "target", "debug", name);

/** What the native program prints. */
export const native = (...words) =>
  execFileSync(program("aardwolf"), words, { encoding: "utf8", maxBuffer: Infinity });

function findChromium() {
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)),
  );
  return process.env.CHROMIUM || places.find(existsSync) || assert.fail("set CHROMIUM to a browser");
}

export async function openSite() {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    chromiumSandbox: process.getuid?.() !== 0,
  });
  const stdio = ["ignore", "pipe", "inherit"];
  const server = spawn(program("xtask"), ["site", "--no-build", "--serve", "0"], { stdio });
  const [address] = await once(createInterface(server.stdout), "line");

  /** Runs `use` on a fresh profile. Fails if the page logs an error or calls any other server. */
  async function visit(route, options, use) {
    const context = await browser.newContext({ viewport: { width: 960, height: 640 }, ...options });
    const page = await context.newPage();
    const faults = [];
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("request", (it) => it.url().includes(address.slice(0, -1)) || faults.push(it.url()));
    try {
      await page.goto(address + route);
      await use(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  }

  async function close() {
    await browser.close();
    server.kill();
  }
  return { address, visit, close };
}

/** Gives the page a `demos`: those of the game in `folder`, or else of the free game. */
export async function loadDemos(page, folder) {
  const encode = (name) => [name, readFileSync(path.join(folder, name), "base64")];
  await page.evaluate(async (encoded) => {
    await document.querySelector("aardwolf-game").ready;
    const { Demos } = await import("./engine/aardwolf_web.js");
    const { forEngine } = await import("./files.js");
    const decode = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const files = encoded?.map(([path, text]) => ({ path, contents: decode(text) }));
    window.demos = new Demos(files && forEngine({ folder: "game", files }));
  }, folder && readdirSync(folder).map(encode));
}
