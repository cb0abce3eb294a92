// The player is shown the keys that they have.

import assert from "node:assert/strict";
import { probeTest, until } from "./support/browser.js";
import { scratch } from "./support/command.js";

/** @typedef {import("./support/browser.js").Player} Player */

/** The pixels where the probe prints its A button.
 * @param {Player} player */
const prompt = ({ frame }) =>
  frame.$eval("canvas", (canvas) =>
    canvas.getContext("2d")?.getImageData(48, 69, 8, 7).data.join(),
  );

/** @param {Player} player @param {string} keys */
const legendIs = ({ frame }, keys) =>
  until(`the legend ${keys}`, async () => (await frame.textContent("#actions-keys")) === keys);

// In a frame, the browser doesn't tell the layout.
await probeTest(
  "the language suggests the layout, and a key corrects it",
  { framed: true, locale: "de-DE" },
  async (player) => {
    await legendIs(player, "YXCV");
    const guessed = await prompt(player);
    await player.frame.evaluate(() => {
      for (const type of ["keydown", "keyup"])
        dispatchEvent(new KeyboardEvent(type, { code: "KeyZ", key: "w" }));
    });
    await legendIs(player, "WXCV");
    await until("another cap", async () => (await prompt(player)) !== guessed);
  },
);

await probeTest("a key that does nothing, or a click, brings up a hint", {}, async (player) => {
  const { page, logs, shows, isShowing } = player;
  const [HINT, GAME] = ["1d2b53", "008751"];
  for (const press of [() => page.keyboard.press("KeyA"), () => page.click("canvas")]) {
    // The hint goes by itself after three seconds, which a busy computer can miss.
    await until("the hint", async () => {
      await press();
      return isShowing(0, 110, HINT);
    });
    await page.screenshot({ path: scratch("hint.png") });
    await page.keyboard.press("Space");
    await logs("1:[a]");
    await shows(0, 110, GAME);
  }
});

await probeTest(
  "on a laptop, a touch brings the pad and a key brings the keys back",
  { hasTouch: true },
  async (player) => {
    const { page } = player;
    // A tick's log comes before its picture, so only the second press shows that the first has been drawn.
    for (const key of ["ArrowUp", "ArrowDown"]) {
      await page.keyboard.press(key);
      await player.logs("1:[]");
    }
    const withKeys = await prompt(player);
    await page.tap("canvas");
    await until("the pad", () => page.isVisible("#cross"));
    await until("the pad's own button", async () => (await prompt(player)) !== withKeys);
    await page.keyboard.press("ArrowUp");
    await until("the legend", () => page.isVisible("#hint"));
    await until("the key's cap", async () => (await prompt(player)) === withKeys);
  },
);

await probeTest(
  "a frame without the focus says so over the game",
  { framed: true },
  async ({ frame }) => {
    await frame.evaluate(() => {
      document.hasFocus = () => false;
      dispatchEvent(new Event("blur"));
    });
    const [words, game] = await Promise.all(
      ["#click-to-play", "canvas"].map((part) => frame.locator(part).boundingBox()),
    );
    assert(words && game && words.y > game.y && words.y + words.height < game.y + game.height);
  },
);
