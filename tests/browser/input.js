import assert from "node:assert/strict";
import { DIMMED, GREEN, probeTest, SIDEWAYS, UPRIGHT, until } from "./support/browser.js";

await probeTest("every key's shortest tap reaches its player", {}, async ({ page, logs }) => {
  const names = ["left", "right", "up", "down", "a", "b", "x", "y"];
  const first = "ArrowLeft ArrowRight ArrowUp ArrowDown KeyZ KeyX KeyC KeyV".split(" ");
  // The second player's last two crash the probe.
  const second = "KeyS KeyF KeyE KeyD KeyG KeyH".split(" ");
  for (const [index, keys] of [first, second].entries()) {
    for (const [button, key] of keys.entries()) {
      await page.keyboard.press(key);
      await logs(`${index + 1}:[${names[button]}]`);
      await logs(`${index + 1}:[]`);
    }
  }
});

await probeTest("keys go by their places, and let go on a blur", {}, async ({ frame, logs }) => {
  await frame.evaluate(() =>
    dispatchEvent(new KeyboardEvent("keydown", { code: "KeyZ", key: "w" })),
  );
  await logs("1:[a]");
  await frame.evaluate(() => dispatchEvent(new Event("blur")));
  await logs("1:[]");
});

await probeTest(
  "a repeat takes a key up again, but not after a right click",
  {},
  async (player) => {
    const { page, logs } = player;
    /** The second `down` of a key is a repeat.
     * @param {string} type */
    const repeatAfter = async (type) => {
      await page.evaluate((type) => dispatchEvent(new Event(type)), type);
      await logs("1:[]");
      await page.keyboard.down("ArrowRight");
    };
    await page.keyboard.down("ArrowRight");
    await logs("1:[right]");
    await repeatAfter("resize");
    await logs("1:[right]");
    await repeatAfter("contextmenu");
    await page.keyboard.down("KeyV");
    assert.equal(await logs("1:["), "1:[y]");
  },
);

await probeTest("no key scrolls the page around a game", { framed: true }, async (player) => {
  const { page, frame, logs } = player;
  await frame.click("canvas");
  for (const key of ["Space", "PageDown", "End", "Numpad2", "Numpad3"])
    await page.keyboard.press(key);
  // Space is A, which must be over before the next key, or a stall would put both in one tick.
  await logs("1:[]");
  await page.keyboard.press("ArrowDown", { delay: 300 });
  await logs("1:[down]");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

await probeTest("the pause menu opens from a key or its button, and resets", {}, async (player) => {
  const { page, logs, shows } = player;
  await logs("count 0");
  await page.keyboard.press("KeyP");
  await shows(0, 0, DIMMED);
  await page.keyboard.press("Enter");
  await shows(0, 0, GREEN);
  await page.click("#pause");
  await shows(0, 0, DIMMED);
  await player.reset();
  await logs("count 0");
});

await probeTest("a game pad plays", {}, async ({ frame, logs }) => {
  await frame.evaluate(() => {
    const pad = {
      index: 2,
      id: "pad",
      mapping: "standard",
      axes: [0, -1],
      buttons: [{ pressed: true }],
    };
    Object.assign(navigator, { getGamepads: () => [null, null, pad] });
  });
  await logs("1:[up a]");
  await frame.evaluate(() => {
    // One that the browser doesn't know, whose d-pad is its last two axes.
    const odd = {
      index: 0,
      id: "odd",
      mapping: "",
      axes: [0, 0, -1, 0, 0, -1, -1, 1],
      buttons: [],
    };
    Object.assign(navigator, { getGamepads: () => [odd] });
  });
  await logs("1:[left down]");
});

for (const [way, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  await probeTest(`two thumbs play on a phone held ${way}`, phone, async (player) => {
    const { page, logs, shows } = player;
    const device = await page.context().newCDPSession(page);
    /** @param {string} id */
    const middle = async (id, width = 44) => {
      const box = await page.locator(`#${id}`).boundingBox();
      assert(box && box.width >= width, `${id} is too small for a thumb`);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    const [left, up, right, a] = await Promise.all(
      ["left", "up", "right", "a"].map((id) => middle(id)),
    );
    /** @param {"touchStart" | "touchMove" | "touchEnd"} type @param {{ x: number, y: number }[]} at */
    const touch = (type, ...at) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: at.map((at, id) => ({ ...at, id })),
      });

    await touch("touchStart", left);
    await logs("1:[left]");
    await touch("touchStart", left, a);
    await logs("1:[left a]");
    await touch("touchMove", { x: right.x, y: up.y }, a);
    await logs("1:[right up a]");
    await touch("touchEnd");
    await logs("1:[]");
    await page.tap("#pause");
    await shows(0, 0, DIMMED);
    await page.tap("#pause");
    await shows(0, 0, GREEN);

    await touch("touchStart", left);
    await touch("touchStart", left, await middle("mute", 32));
    await touch("touchStart", left, await middle("mute", 32), await middle("pause", 32));
    await touch("touchEnd");
    await shows(0, 0, DIMMED);
    assert.equal(await page.getAttribute("#mute", "aria-pressed"), "true");
  });
}

/** Runs in the page, and notes each piece of sound that it plays. */
function listen() {
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    const isLoud = this.buffer?.getChannelData(0).some((level) => Math.abs(level) > 0.01);
    if (isLoud) console.log(`sound ${this.context.state} ${when >= this.context.currentTime}`);
    start.call(this, when);
  };
}

await probeTest(
  "a gesture starts the sound in an iframe",
  { framed: true, prepare: listen },
  async (player) => {
    const { page, frame, log, logs } = player;
    await frame.click("canvas");
    await until("the tone", async () => {
      await page.keyboard.press("KeyX", { delay: 50 });
      return log.includes("sound running true");
    });
    await page.keyboard.press("KeyM");
    await page.keyboard.down("KeyC");
    await logs("1:[x]");
    await page.keyboard.up("KeyC");
    await page.keyboard.press("KeyX", { delay: 200 });
    await page.keyboard.down("KeyV");
    await until("the last key", () => log.includes("1:[y]"));
    assert(!log.some((line) => line.startsWith("sound")), "it sounds while muted");
  },
);

await probeTest("the volume and the mute are remembered", {}, async ({ page, says }) => {
  await page.keyboard.press("Minus");
  await page.keyboard.press("Minus");
  await says(/Volume 8 of 10/);
  await page.keyboard.press("KeyM");
  await says(/Muted/);
  await page.reload();
  await until(
    "the mute",
    async () => (await page.getAttribute("#mute", "aria-pressed")) === "true",
  );
  assert.equal(await page.inputValue("#volume"), "8");
});

await probeTest("the page asks for a key once there is sound to hear", {}, async (player) => {
  const { page } = player;
  assert(await page.isHidden("#needs-key"));
  await player.chooseReplay("tone.replay", "1 b\n9999");
  await until("the request", () => page.isVisible("#needs-key"));
  await page.keyboard.press("ArrowUp");
  await until("the request to go", () => page.isHidden("#needs-key"));
});
