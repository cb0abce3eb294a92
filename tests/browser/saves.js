import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { DIMMED, probeTest, until } from "./support/browser.js";

const ID = 'probe"><script>alert(3)</script>';
const KEY = `recre8-save:${ID}`;

/** @typedef {import("./support/browser.js").Player} Player */

/** @param {Player} player */
async function count({ page, logs }) {
  await page.keyboard.press("KeyZ");
  await logs("1:[a]");
  await logs("1:[]");
}

/** @param {Player} player @returns {Promise<Record<string, string>>} */
const storage = ({ page }) => page.evaluate(() => ({ ...localStorage }));

await probeTest(
  "a save is stored unasked, and outlives a reload at any moment",
  {},
  async (player) => {
    await count(player);
    await until("the save", async () => KEY in (await storage(player)));
    await count(player);
    await player.page.reload();
    await player.logs("count 2");
  },
);

await probeTest(
  "a damaged or newer save is set aside, and the player is told",
  {},
  async (player) => {
    await count(player);
    await until("the save", async () => KEY in (await storage(player)));
    const good = (await storage(player))[KEY];
    const damaged = good.replace(/:.(?=[^:]*$)/, ":/");
    const newer = good.replace(/^1/, "2");
    for (const [text, words] of [
      [damaged, "is damaged"],
      [newer, "newer Recre8"],
    ]) {
      await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
      await player.page.reload();
      await player.says(new RegExp(words));
      await player.logs("count 0");
      await count(player);
      await until("a fresh save", async () => (await storage(player))[KEY] === good);
    }
    const kept = { [`recre8-kept-1:${ID}`]: damaged, [`recre8-kept-2:${ID}`]: newer };
    assert.deepEqual(await storage(player), { [KEY]: good, ...kept });
  },
);

await probeTest(
  "where storage is blocked, the save is in memory, as is said once",
  { framed: true },
  async (player) => {
    const { page, frame } = player;
    assert.equal(await frame.textContent("#notice"), "");
    await frame.click("canvas");
    await count(player);
    await player.says(/won't store the save/);
    await frame.evaluate(() => document.getElementById("notice")?.replaceChildren());
    await count(player);
    await page.keyboard.press("KeyP");
    await player.shows(0, 0, DIMMED);
    await player.reset();
    await sleep(400);
    await player.logs("count 2");
    assert.equal(await frame.textContent("#notice"), "");
  },
);

await probeTest("playing a replay never writes the save", {}, async (player) => {
  await player.chooseReplay("count.replay", "1 a\n1\n1 a\n");
  await player.says(/has ended/);
  await sleep(400);
  assert.deepEqual(await storage(player), {});
});
