/** The WebAssembly build against the native one, and its size. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { loadDemos, native, needsShareware, shareware, workspace } from "./site.js";

export function testSameness({ visit }) {
  const compare = (folder) =>
    visit("#dungeon", {}, async (page) => {
      await loadDemos(page, folder);
      const count = await page.evaluate(() => window.demos.count());
      assert(count > 0);
      for (let number = 0; number < count; number++) {
        for (const listing of ["trace", "frames"]) {
          const demo = `attract:${number + 1}`;
          const expected = native("demo", listing, demo, ...(folder ? ["--data", folder] : []));
          const actual = await page.evaluate(([l, n]) => window.demos[l](n), [listing, number]);
          const [ours, theirs] = [actual.split("\n"), expected.split("\n")];
          assert(theirs.length > 100);
          assert.equal(ours.length, theirs.length);
          ours.forEach((line, at) => assert.equal(line, theirs[at], `${demo} ${listing}:${at + 1}`));
        }
      }
    });

  test("the free game's demos give the native traces and checksums", () => compare());
  test("so do the shareware's", needsShareware, () => compare(shareware));

  test("the whole site is under 2.5 MiB, compressed", (context) => {
    const all = readdirSync(path.join(workspace, "target/site"), { recursive: true, withFileTypes: true });
    const files = all.filter((it) => it.isFile()).map((it) => path.join(it.parentPath, it.name));
    const mebibytes = files.reduce((sum, it) => sum + gzipSync(readFileSync(it)).length, 0) / 2 ** 20;
    context.diagnostic(`${mebibytes.toFixed(2)} MiB`);
    assert(mebibytes < 2.5);
  });
}
