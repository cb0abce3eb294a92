import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { DIMMED, pageTest, probeTest, until } from "./support/browser.js";
import { recre8, repository, scratch } from "./support/command.js";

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
    const newer = good.replace(/^2/, "3");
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
    const { [`recre8-owner:${ID}`]: _, ...saves } = await storage(player);
    assert.deepEqual(saves, { [KEY]: good, ...kept });
  },
);

await probeTest(
  "where storage is blocked, the save is in memory, and the page says so",
  { framed: true },
  async (player) => {
    const { page, frame } = player;
    assert(await frame.isHidden("#not-saving"));
    await frame.click("canvas");
    await count(player);
    await until("the warning", () => frame.isVisible("#not-saving"));
    await page.screenshot({ path: scratch("not-saving.png") });
    await count(player);
    await page.keyboard.press("KeyP");
    await player.shows(0, 0, DIMMED);
    await player.reset();
    await player.logs("count 2");
    assert.match(
      readFileSync(await player.download("#download-unsaved"), "latin1"),
      /^R8SV.*count"\t2/s,
    );
  },
);

await probeTest(
  "a replay says that it saves nothing, until Stop or Reset ends it",
  {},
  async (player) => {
    const { page, logs } = player;
    await count(player);
    await until("the save", async () => KEY in (await storage(player)));
    const before = await storage(player);
    await player.chooseReplay("count.replay", "1 a\n1\n1 a\n1\n1 a\n9999\n");
    await logs("count 0");
    for (let press = 0; press < 3; press++) await logs("1:[a]");
    assert.match(await page.innerText("#replaying"), /^Playing a replay.*Stop$/s);
    await page.screenshot({ path: scratch("replaying.png") });
    await page.click("#stop-replay");
    await logs("count 1");
    assert.deepEqual(await storage(player), before);

    await player.chooseReplay("short.replay", "1 a\n");
    await player.says(/has ended/);
    assert.match(await page.innerText("#replaying"), /Nothing is saved/);
    await page.keyboard.press("KeyP");
    await player.shows(0, 0, DIMMED);
    await player.reset();
    await until("the player's own game", () => page.isHidden("#replaying"));
    // This also forgets the replay's own press, which `count` would take for its.
    await logs("count 1");
    await count(player);
    await page.reload();
    await logs("count 2");
  },
);

await probeTest("two tabs both keep what they saved", {}, async (player) => {
  const { page, logs } = player;
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.waitForFunction(() => document.querySelector("kbd"));
  await other.keyboard.press("KeyG");
  await until("the other's save", async () => KEY in (await storage(player)));
  await page.bringToFront();
  await count(player);
  await page.reload();
  assert.equal(await logs("count"), "count 1, and player 2 has been");
});

await probeTest("a save can be downloaded, and restored over a later one", {}, async (player) => {
  const { page, logs } = player;
  await count(player);
  await page.click("#more");
  await player.shows(0, 0, DIMMED);
  await page.screenshot({ path: scratch("menu.png") });
  const file = await player.download("#download-save");
  await page.reload();
  await logs("count 1");
  await count(player);

  await page.setInputFiles("#save-file", scratch("probe.png"));
  await player.says(/^probe\.png is not a save/);
  await page.setInputFiles("#save-file", file);
  await logs("count 1");
  await page.click("#more");
  assert.match(readFileSync(await player.download("#download-kept"), "latin1"), /count"\t2/);
});

const fixtures = `${repository}/tests/fixtures`;
for (const release of readdirSync(fixtures).filter((name) => /^\d/.test(name))) {
  const read = (/** @type {string} */ name) =>
    readFileSync(`${fixtures}/${release}/${name}`, "utf8");
  const stored = JSON.parse(read("local-storage.json"));
  const game = Object.keys(stored)[0].replace("recre8-save:", "");
  await recre8(["build", `${fixtures}/${release}/${game}.png`, "-o", `${release}.html`]);
  await pageTest(`what ${release} stored still opens`, `${release}.html`, {}, async (player) => {
    const { page } = player;
    // They are stored as the next page starts, so that this one can't save over them.
    await page.addInitScript((stored) => void Object.assign(localStorage, stored), stored);
    await page.reload();
    await page.waitForFunction(() => document.querySelector("kbd"));
    const saveOf = (/** @type {string} */ replay) =>
      replay.match(/^save .*$/gm) ?? assert.fail(replay);
    const recorded = readFileSync(await player.download(), "utf8");
    assert.deepEqual(saveOf(recorded), saveOf(read("play.replay")));
    if (stored["recre8-sound"]) {
      const { volume, isMuted } = JSON.parse(stored["recre8-sound"]);
      assert.equal(await page.inputValue("#volume"), `${volume}`);
      assert.equal(await page.getAttribute("#mute", "aria-pressed"), `${isMuted}`);
    }
  });
}
