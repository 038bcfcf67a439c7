/** Saves, settings and the player's own files. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import * as player from "./player.js";
import { needsShareware, shareware, workspace } from "./site.js";

const { changed, colours, figure, game, hold, isPlaying, moved, newGame, status, until } = player;
const packs = path.join(workspace, "crates/aardwolf-content/packs");
const file = (name, buffer) => ({ name, buffer, mimeType: "application/octet-stream" });
const choose = (page, files) => page.getByLabel("Choose files").setInputFiles(files);

/** Drags files or folders from the disk on to the page. */
async function drop(page, files) {
  await status(page);
  const desk = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await desk.send("Input.dispatchDragEvent", { type, x: 480, y: 300, data });
  }
}

/** Waits until all that has been written is in the database, and then reloads. */
async function reload(page) {
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
    const database = (await done(indexedDB.open("aardwolf"))).target.result;
    await done(database.transaction("files").objectStore("files").count());
  });
  await page.reload();
  return status(page);
}

export function testFiles({ visit }) {
  test("the free game is played, saved, and loaded after a reload and in another browser", async () => {
    let saved, download;
    const isRestored = (now) => isPlaying(now) && figure(now, "Ammo") === figure(saved, "Ammo");
    await visit("", {}, async (page) => {
      const start = await newGame(page);
      await hold(page, "w", moved(start));
      await hold(page, "f", changed(start, "Ammo"));
      assert((await colours(page)) > 20);
      await page.keyboard.press("k");
      await page.keyboard.press("F8");
      await page.keyboard.press("Escape");
      await page.locator("#saves li", { hasText: "quick" }).waitFor();

      assert.equal((await reload(page)).activity, "menu");
      await page.keyboard.press("F9");
      saved = await until(page, isPlaying);
      assert(moved(start)(saved) && changed(start, "Ammo")(saved));
      assert(figure(saved, "Kills"), "the setting that K changed was kept");

      await page.keyboard.press("Escape");
      await page.waitForFunction(() => !document.pointerLockElement);
      const downloading = page.waitForEvent("download");
      await page.locator("#saves li", { hasText: "quick" }).getByRole("button").click();
      const given = await downloading;
      download = file(given.suggestedFilename(), readFileSync(await given.path()));
    });

    await visit("", {}, async (page) => {
      await choose(page, download);
      assert.deepEqual((await until(page, isRestored)).place, saved.place);
      await hold(page, "s", moved(saved));
      await page.keyboard.press("F8");
      await choose(page, download);
      await page.locator("#saves li", { hasText: "quick-2" }).waitFor();
    });
  });

  test("a bad file's fault is shown as text, and the file is not kept", () =>
    visit("", {}, async (page) => {
      for (const name of ["<img src=x>.zip", "<b>notes.bin", "old.awsave"]) {
        await choose(page, file(name, Buffer.from("nothing useful")));
        await page.getByRole("alert").getByText(`${name}: `).waitFor();
      }
      assert.equal(await page.locator("li").count(), 0);
      await newGame(page);
    }));

  test("a dungeon's folder and a demo open, and are kept until removed", () =>
    visit("", {}, async (page) => {
      await page.getByLabel("Choose a folder").setInputFiles(path.join(packs, "dungeon"));
      await until(page, (now) => now.activity === "crawling");
      const demos = path.join(packs, "game/demos");
      await choose(page, path.join(demos, readdirSync(demos)[0]));
      await until(page, (now) => now.activity === "watching");

      await reload(page);
      const kept = page.locator("#library li", { hasText: "dungeon" });
      await kept.getByText("Open").click();
      await until(page, (now) => now.activity === "crawling");
      await kept.getByText("Remove").click();
      await reload(page);
      assert.equal(await page.locator("#library li").count(), 1);
    }));

  const loose = () => readdirSync(shareware).map((name) => path.join(shareware, name));
  for (const [how, files] of Object.entries({ folder: () => [shareware], files: loose })) {
    test(`the shareware's dropped ${how} can be played after a reload`, needsShareware, () =>
      visit("", {}, async (page) => {
        await drop(page, files());
        const { game: name } = await until(page, (now) => now.game.includes("Wolfenstein"));
        assert.equal((await reload(page)).game, name);
        // Where the DOS game starts its first floor.
        assert.deepEqual((await newGame(page)).place, [29, 57, 0]);
        assert(await game(page).getByRole("alert").isHidden());
      }));
  }
}
