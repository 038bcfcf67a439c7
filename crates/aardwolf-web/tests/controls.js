/** Playing by keyboard, mouse, gamepad and touch, and hearing it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import * as player from "./player.js";

const { arrow, changed, colours, figure, game, hold, moved, newGame, says, turned, until } = player;
const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

async function pressArrows(page, press) {
  const start = await until(page, (now) => now.activity === "crawling");
  await game(page).locator("canvas").waitFor();
  assert.equal(figure(start, "Facing"), "Facing east");
  await press(...(await arrow(page, 0, 0)));
  await until(page, says("Facing north"));
  await press(...(await arrow(page, 2, 0)));
  await until(page, says("Facing east"));
  assert((await colours(page)) > 20);

  // Each step in this room lands on a note that names it.
  const steps = { left: [0, 1], forward: [1, 0], right: [2, 1], further: [2, 1], back: [1, 1] };
  const notes = Object.keys(steps).map((step, at) => `${"abcde"[at]}: note "Went ${step}"`);
  const room = ["format: 1", "level: Room", "####", "#ab#", "#@c#", "#ed#", "####", ...notes];
  const text = [...room, "@: start facing east"].join("\n");
  await game(page).evaluate((it, text) => it.open([new File([text], "room.txt")]), text);
  for (const [step, key] of Object.entries(steps)) {
    await press(...(await arrow(page, ...key)));
    await until(page, says(`Went ${step}`));
  }
}

export function testControls({ visit }) {
  test("the mouse is captured, turns and fires, and losing it opens the menu", () =>
    visit("", {}, async (page) => {
      const start = await newGame(page);
      const isCaptured = () => document.pointerLockElement?.localName === "aardwolf-game";
      await page.mouse.click(480, 300);
      await page.waitForFunction(isCaptured);
      let x = 480;
      const aimed = await until(page, turned(start), () => page.mouse.move((x += 40), 300));
      await page.mouse.down();
      await until(page, changed(aimed, "Ammo"));
      await page.mouse.up();
      await page.evaluate(() => document.exitPointerLock());
      await until(page, says("Back to Game"));
    }));

  test("a hidden tab pauses, and the screen can be filled", () =>
    visit("", {}, async (page) => {
      await player.status(page);
      await page.getByLabel("Full screen").click();
      await page.waitForFunction(() => document.fullscreenElement?.localName === "aardwolf-game");
      await newGame(page);
      // A headless browser's tabs are never hidden.
      await page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
      });
      await until(page, says("Paused"));
    }));

  test("sound starts at the first key, in buffers that never overlap", () =>
    visit("", {}, async (page) => {
      await player.status(page);
      await page.evaluate(() => {
        window.heard = [];
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (time) {
          const { length, sampleRate } = this.buffer;
          const peak = Math.max(...this.buffer.getChannelData(0));
          window.heard.push({ first: Math.round(time * sampleRate), length, peak });
          start.call(this, time);
        };
      });
      await page.keyboard.press("Enter");
      await page.waitForFunction(() => window.heard.length > 60);
      const heard = await page.evaluate(() => window.heard);
      const gaps = heard.slice(1).map((it, at) => it.first - heard[at].first - heard[at].length);
      assert(heard.some(({ peak }) => peak > 0.01));
      assert(gaps.every((gap) => gap >= 0));
      // A busy machine may starve the page now and then.
      assert(gaps.filter((gap) => gap === 0).length > gaps.length / 2, `${gaps}`);
    }));

  test("a gamepad walks and fires", () =>
    visit("", {}, async (page) => {
      const start = await newGame(page);
      await page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, (_, number) => ({ value: Number(number === 7) }));
        navigator.getGamepads = () => [null, { index: 1, buttons, axes: [0, -1, 0, 0] }];
        dispatchEvent(new Event("gamepadconnected"));
      });
      await until(page, (now) => moved(start)(now) && changed(start, "Ammo")(now));
    }));

  test("on a phone, thumbs start a game, walk, turn and fire at once", () =>
    visit("", phone, async (page) => {
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
      const start = await newGame(page, () => page.getByRole("button", { name: "OK" }).tap());
      const middle = async (selector) => {
        await page.locator(selector).waitFor();
        const { x, y, width, height } = await page.locator(selector).boundingBox();
        return { x: x + width / 2, y: y + height / 2 };
      };
      const [stick, fire] = [await middle(".stick"), await middle("[data-action=fire]")];
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...points) => {
        const touchPoints = points.map((point, id) => ({ ...point, id }));
        return screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      };
      await touch("touchStart", stick, fire);
      await touch("touchMove", { ...stick, y: stick.y - 50 }, { ...fire, x: fire.x - 30 });
      const signs = [moved(start), turned(start), changed(start, "Ammo")];
      await until(page, (now) => signs.every((holds) => holds(now)));
      await touch("touchEnd");
      await page.getByRole("button", { name: "Menu" }).tap();
      await until(page, says("Back to Game"));
    }));

  test("on a phone, a save is named with the phone's own keyboard", () =>
    visit("", phone, async (page) => {
      await newGame(page);
      await page.keyboard.press("F2");
      await until(page, (now) => now.activity === "typing", () => page.keyboard.press("Enter"));
      const field = page.getByPlaceholder("Tap here to type");
      await field.tap();
      await field.fill("Teh");
      await field.fill("The gate");
      await until(page, says("The gate"));
      await field.press("Enter");
      await page.locator("#saves li", { hasText: /[0-9a-f]{8}-1\.awsave/ }).waitFor();
    }));

  test("the dungeon's arrows can be clicked", () =>
    visit("#dungeon", {}, (page) => pressArrows(page, (x, y) => page.mouse.click(x, y))));

  test("the dungeon's arrows can be tapped", () =>
    visit("#dungeon", phone, (page) => pressArrows(page, (x, y) => page.touchscreen.tap(x, y))));

  test("two lines embed a game in another page", () =>
    visit("", {}, async (page) => {
      const body = `<link rel="icon" href="../art/face-1.png">
        <script type="module" src="../aardwolf.js"></script>
        <aardwolf-game src="my cell.txt"></aardwolf-game>`;
      const cell = "format: 1\nlevel: Cell\n####\n#@.#\n####\n@: start facing west";
      await page.route("**/blog/*.txt", (route) => route.fulfill({ body: cell }));
      await page.route("**/blog/", (route) => route.fulfill({ body, contentType: "text/html" }));
      await page.goto(new URL("../blog/", page.url()).href);
      const start = await until(page, says("Facing west"));
      await game(page).click({ position: { x: 2, y: 2 } });
      await hold(page, "ArrowLeft", changed(start, "Facing"));
    }));
}
