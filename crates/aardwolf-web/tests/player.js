/** Plays the page as a person would. */

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

export const game = (page) => page.locator("aardwolf-game:not([hidden])");
export const status = (page) => game(page).evaluate((it) => it.ready.then(() => it.status));
export const figure = ({ words }, name) => words.find((line) => line.startsWith(`${name} `));

/** Waits for a status that `holds`, doing `meanwhile` between looks. */
export async function until(page, holds, meanwhile) {
  for (const deadline = Date.now() + 30_000; ; await setTimeout(50)) {
    const now = await status(page);
    if (holds(now)) return now;
    assert(Date.now() < deadline, `${holds} never held; at last: ${JSON.stringify(now)}`);
    await meanwhile?.();
  }
}

export const says = (text) => (now) => now.words.some((line) => line.includes(text));
export const isPlaying = (now) => now.activity === "playing";

/** Takes the first choice of every menu, and waits until only the figures of play are on show. */
export async function newGame(page, accept = () => page.keyboard.press("Enter")) {
  await until(page, isPlaying, accept);
  return until(page, (now) => now.words[1] === figure(now, "Score"));
}

/** Holds a key until a status `holds`. */
export async function hold(page, key, holds) {
  await page.keyboard.down(key);
  await until(page, holds);
  await page.keyboard.up(key);
}

/** Whether the player's tile, or heading, or a figure, is no longer as in `before`. */
export const moved = (before) => (now) => `${now.place.slice(0, 2)}` !== `${before.place.slice(0, 2)}`;
export const turned = (before) => (now) => now.place[2] !== before.place[2];
export const changed = (before, name) => (now) => figure(now, name) !== figure(before, name);

/** How many colours the canvas has. */
export const colours = (page) =>
  game(page).locator("canvas").evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return new Set(pixels).size;
  });

/** Where the dungeon's arrow in this column and row is on the page. */
export async function arrow(page, column, row) {
  const box = await game(page).locator("canvas").boundingBox();
  // The screen's size, and the left, top and scale of its block of keys, in the art's units.
  const [wide, high, left, top, scale] =
    box.width >= box.height ? [320, 160, 224, 80, 1] : [224, 253, 112, 160, 112 / 96];
  const unit = Math.min(box.width / wide, box.height / high / 1.2);
  return [
    box.x + box.width / 2 + unit * (left + (18 + 30 * column) * scale - wide / 2),
    box.y + box.height / 2 + 1.2 * unit * (top + (39 + 25 * row) * scale - high / 2),
  ];
}
