import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { GREEN, probeTest, SIDEWAYS, UPRIGHT, until } from "./support/browser.js";
import { scratch } from "./support/command.js";

/** @type {[string, import("./support/browser.js").Setting, number][]} */
const SCREENS = [
  ["desktop", { viewport: { width: 1280, height: 720 } }, 5],
  ["laptop", { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.25 }, 6],
  ["embed", { viewport: { width: 512, height: 560 } }, 4],
  ["upright", UPRIGHT, 9],
  ["sideways", SIDEWAYS, 8],
  ["small", { ...UPRIGHT, viewport: { width: 320, height: 500 }, deviceScaleFactor: 2 }, 4],
];

for (const [name, screen, scale] of SCREENS) {
  await probeTest(
    `the ${name} screen scales by ${scale}, with nothing in the way`,
    screen,
    async ({ page }) => {
      await page.screenshot({ path: scratch(`${name}.png`) });
      const boxes = await page.$$eval("canvas, button, h1, #cross, #buttons > div", (parts) =>
        parts.map((part) => part.getBoundingClientRect().toJSON()).filter(({ width }) => width > 0),
      );
      const side = boxes[0].width * (screen.deviceScaleFactor ?? 1);
      assert(Math.abs(side - 128 * scale) < 0.1, `the screen is ${side} pixels wide`);
      const { width = 0, height = 0 } = screen.viewport ?? {};
      for (const [index, a] of boxes.entries()) {
        assert(
          a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height,
          `part ${index} is cut off`,
        );
        for (const b of boxes.slice(index + 1)) {
          const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
          const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
          assert(Math.min(across, down) < 1, `part ${index} is covered`);
        }
      }
    },
  );
}

await probeTest("fullscreen shows only the game, and Alt+Enter leaves it", {}, async (player) => {
  const { page } = player;
  await page.click("#fullscreen");
  await until("the bar to go", () => page.isHidden("nav"));
  await page.keyboard.press("Alt+Enter");
  await until("the bar to return", () => page.isVisible("nav"));
  await player.shows(0, 0, GREEN);
});

await probeTest(
  "leaving fullscreen before the page hears of entering it doesn't pause",
  {},
  async (player) => {
    const { page, logs } = player;
    await page.click("#fullscreen");
    await until("the bar to go", () => page.isHidden("nav"));
    await page.evaluate(async () => {
      document.getElementById("fullscreen")?.click();
      dispatchEvent(new Event("fullscreenchange"));
      while (document.fullscreenElement) await new Promise(requestAnimationFrame);
      dispatchEvent(new Event("fullscreenchange"));
    });
    await page.keyboard.press("KeyC");
    await logs("1:[x]");
  },
);

/** Runs in the page. It never gets a frame, as an iframe that is scrolled away doesn't. */
function withholdFrames() {
  window.requestAnimationFrame = () => 0;
}

await probeTest(
  "a game runs without frames, and waits while its tab is hidden",
  { prepare: withholdFrames },
  async (player) => {
    const { page, log, logs } = player;
    /** @param {boolean} value */
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await setHidden(true);
    await page.keyboard.press("KeyC");
    await sleep(300);
    assert(!log.includes("1:[x]"));
    await setHidden(false);
    await logs("1:[x]");
  },
);
