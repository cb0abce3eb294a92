// The mouse, a finger on the picture, and typing.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import wabt from "wabt";
import {
  DIMMED,
  GREEN,
  pageTest,
  probeTest,
  RED,
  SIDEWAYS,
  UPRIGHT,
  until,
} from "./support/browser.js";
import { recre8, repository, scratch } from "./support/command.js";

const source = readFileSync(join(repository, "tests/suite/carts/echo.wat"), "utf8");
writeFileSync(scratch("echo.wasm"), (await wabt()).parseWat("echo", source).toBinary({}).buffer);
await recre8(["build", "echo.wasm", "-o", "echo.html"]);

/** @typedef {import("./support/browser.js").Player} Player */

/** The place in the page of a place on the screen, in its pixels.
 * @param {Player} player @param {number} x @param {number} y */
async function place({ frame }, x, y) {
  const box = await frame.locator("canvas").boundingBox();
  assert(box);
  return { x: box.x + (x * box.width) / 128, y: box.y + (y * box.height) / 128 };
}

/** The page's recording, once the command has played it to the same hashes.
 * @param {Player} player */
async function checkedRecording(player) {
  const file = await player.download();
  const { stderr } = await recre8(["run", "echo.wasm", "--headless", "--replay", file]);
  assert.doesNotMatch(stderr, /differs/);
  const text = readFileSync(file, "utf8");
  assert.match(text, /^hash /m);
  return text;
}

/** Each press and release in a recording, as in `+click 1,2`.
 * @param {string} recording */
function changes(recording) {
  let [at, before] = ["away", /** @type {string[]} */ ([])];
  return (recording.match(/^\d.*/gm) ?? []).flatMap((line) => {
    at = line.match(/\d+,\d+|away/)?.[0] ?? at;
    const [earlier, now] = [before, [...(line.match(/\w*click|wheel\w+/g) ?? [])]];
    before = now;
    return [
      ...earlier.filter((name) => !now.includes(name)).map((name) => `-${name} ${at}`),
      ...now.filter((name) => !earlier.includes(name)).map((name) => `+${name} ${at}`),
    ];
  });
}

/** @param {string} name @param {import("./support/browser.js").Setting} setting
 * @param {(player: Player) => Promise<void>} body */
function echoTest(name, setting, body) {
  return pageTest(name, "echo.html", setting, async (player) => {
    await player.shows(0, 0, GREEN);
    await body(player);
  });
}

for (const deviceScaleFactor of [1, 1.5]) {
  await echoTest(
    `clicks land on their pixels at density ${deviceScaleFactor}`,
    { deviceScaleFactor },
    async (player) => {
      const { page, logs } = player;
      /** @param {number} x @param {number} y */
      const moveTo = async (x, y) => {
        const at = await place(player, x, y);
        await page.mouse.move(at.x, at.y);
      };
      for (const [x, y] of [
        [0.3, 0.3],
        [127.7, 127.7],
      ]) {
        await moveTo(x, y);
        await page.mouse.down();
        await page.mouse.up();
        await logs("up");
      }
      assert.equal(await page.$eval("canvas", (canvas) => getComputedStyle(canvas).cursor), "none");
      await moveTo(10.5, 20.5);
      await player.shows(10, 20, RED);
      await page.mouse.down({ button: "right" });
      await moveTo(140, 30.5);
      await player.shows(127, 30, RED);
      await page.mouse.up({ button: "right" });
      await logs("up");
      await player.shows(127, 30, GREEN);

      // A drag that begins outside is no click.
      await page.mouse.down();
      await moveTo(50.5, 50.5);
      await page.mouse.up();
      // A turn of the wheel reaches the page in its own time. One tick then has it, and a later one doesn't.
      await page.evaluate(() => addEventListener("wheel", () => console.log("wheel")));
      await page.mouse.wheel(0, -120 * deviceScaleFactor);
      await logs("wheel");
      for (const at of [51, 52]) {
        await moveTo(at + 0.5, at + 0.5);
        await player.shows(at, at, RED);
      }

      const expected = `+click 0,0 -click 0,0 +click 127,127 -click 127,127 +right_click 10,20 -right_click 127,30`;
      const seen = changes(await checkedRecording(player));
      assert.equal(seen.slice(0, 6).join(" "), expected);
      assert.deepEqual(
        seen.slice(6).map((change) => change.split(" ")[0]),
        ["+wheel_up", "-wheel_up"],
      );
    },
  );
}

await echoTest(
  "keys type, with accents and an input method, and press no button",
  {},
  async (player) => {
    const { page, logs } = player;
    await page.click("canvas", { button: "middle" });
    await until("typing", () => page.isVisible("#typing"));
    for (const key of ["Shift+KeyZ", "Tab", "KeyM", "Space", "KeyP", "Backspace"])
      await page.keyboard.press(key);
    const device = await page.context().newCDPSession(page);
    await device.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
    await device.send("Input.insertText", { text: "ê" });
    await page.click("canvas");
    await logs("up");
    await page.keyboard.insertText("日🙂");
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Digit7");
    await until("the last key", () => player.log.some((line) => line.endsWith("7")));

    const recording = await checkedRecording(player);
    const typed = [...recording.matchAll(/type (".*")/g)].map(([, text]) => JSON.parse(text));
    assert.equal(typed.join(""), "Zm p\bê日🙂\b\n7");
    assert.doesNotMatch(recording, /^\d+ a\b/m);
    assert.equal(await page.getAttribute("#mute", "aria-pressed"), "false");
  },
);

for (const [way, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  await echoTest(`a finger taps, drags and types on a phone held ${way}`, phone, async (player) => {
    const { page, logs, shows } = player;
    assert(await page.isHidden("#dpad"));
    const device = await page.context().newCDPSession(page);
    /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {number[][]} places */
    const touch = async (type, ...places) => {
      const points = await Promise.all(places.map(([x, y]) => place(player, x, y)));
      const touchPoints = points.map((at, id) => ({ ...at, id }));
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", [20.5, 30.5]);
    await touch("touchStart", [20.5, 30.5], [100, 100]);
    await touch("touchMove", [60.5, 70.5], [110, 110]);
    await shows(60, 70, RED);
    await touch("touchEnd");
    await logs("up");
    await shows(60, 70, GREEN);

    await page.tap("#pause");
    await shows(0, 0, DIMMED);
    await touch("touchStart", [64, 64]);
    await touch("touchEnd");
    await logs("Wave");
    // The focus is what opens a phone's keyboard.
    await until("the keyboard", () => page.evaluate(() => document.activeElement?.id === "typing"));
    await device.send("Input.imeSetComposition", {
      text: "Zo",
      selectionStart: 2,
      selectionEnd: 2,
    });
    await logs("typed Zo");
    await device.send("Input.insertText", { text: "Zoë" });
    await logs("typed Zoë");

    const recording = await checkedRecording(player);
    assert.deepEqual(changes(recording), ["+click 20,30", "-click 60,70"]);
    assert.match(recording, /menu "Wave"/);
  });
}

await probeTest(
  "a game with no pointer has menus to tap, and records no tap",
  UPRIGHT,
  async (player) => {
    await player.page.tap("#pause");
    await player.shows(0, 0, DIMMED);
    const { x, y } = await place(player, 64, 60);
    await player.page.touchscreen.tap(x, y);
    await player.shows(0, 0, GREEN);
    assert.match(readFileSync(await player.download(), "utf8"), /^version 1/);
  },
);

await probeTest(
  "the page's menu closes when a finger resumes the game",
  UPRIGHT,
  async (player) => {
    await player.page.tap("#more");
    await player.shows(0, 0, DIMMED);
    await player.page.tap("#pause");
    await player.shows(0, 0, GREEN);
    assert(await player.page.isHidden("#menu"));
  },
);
