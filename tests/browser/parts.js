// The parts of the page that need no browser, with made-up clocks and pads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Clock } from "../../runtime/web/page/clock.js";
import { BUTTON, Controls } from "../../runtime/web/page/controls.js";
import { Gamepads } from "../../runtime/web/page/gamepads.js";

/** The ticks of each frame, for a minute of a monitor whose timing wobbles by a millisecond.
 * @param {number} hertz */
function minuteAt(hertz) {
  const clock = new Clock();
  const times = Array.from({ length: Math.round(60 * hertz) }, (_, n) => (1000 * n) / hertz);
  return times.map((time, n) => clock.due(time + Math.sin(n * n)));
}

/** @param {number} index @param {string} id @param {number[]} pressed */
function pad(index, id, pressed, axes = [0, 0], mapping = "standard") {
  const buttons = Array.from({ length: 16 }, (_, n) => ({ pressed: pressed.includes(n) }));
  return /** @type {Gamepad} */ (/** @type {unknown} */ ({ index, id, buttons, axes, mapping }));
}

function padReader() {
  const [gamepads, controls] = [new Gamepads(), new Controls()];
  return (/** @type {Gamepad[]} */ ...pads) => {
    gamepads.poll(controls, pads);
    return [...controls.take(1)];
  };
}

await test("a minute has 3600 ticks on any monitor", () => {
  for (const hertz of [24, 30, 50, 59.94, 60, 75, 120, 144, 240]) {
    const ticks = minuteAt(hertz).reduce((sum, ticks) => sum + ticks);
    assert(Math.abs(ticks - 3600) <= 2, `${ticks} ticks at ${hertz} Hz`);
  }
});

await test("a monitor near 60 Hz gets one tick a frame, and never a frame with none", () => {
  assert.deepEqual(new Set(minuteAt(60)), new Set([1]));
  assert.deepEqual(new Set(minuteAt(59.94)), new Set([1, 2]));
});

await test("a stall costs four ticks at once, and a hidden tab none", () => {
  const clock = new Clock();
  assert.deepEqual(
    [0, 60_000, 60_017].map((now) => clock.due(now)),
    [1, 4, 1],
  );
  clock.stop();
  assert.equal(clock.due(120_000), 1);
});

await test("two taps between ticks are two presses", () => {
  const controls = new Controls();
  controls.tap(BUTTON.a);
  controls.tap(BUTTON.a);
  assert.deepEqual(
    [1, 2, 3, 4, 5].map(() => controls.take(1)[0]),
    [16, 0, 16, 0, 0],
  );
});

await test("a button stays down while anything holds it", () => {
  const controls = new Controls();
  controls.hold("key", [BUTTON.left]);
  controls.hold("finger", [BUTTON.left]);
  controls.hold("key", []);
  assert.deepEqual(
    [1, 2].map(() => controls.take(1)[0]),
    [1, 1],
  );
});

await test("a stick has a dead zone and doesn't chatter at its edge", () => {
  const read = padReader();
  const held = [0.35, 0.45, 0.35, 0.25].map((lean) => read(pad(0, "one", [], [lean, 0]))[0]);
  assert.deepEqual(held, [0, 2, 2, 0]);
});

await test("a d-pad that arrives as axes still steers", () => {
  assert.equal(padReader()(pad(0, "odd", [], [0, 0, -1, 0, 0, -1, -1, 1], ""))[0], 1 + 8);
});

await test("a pad that is plugged in again goes back to its player", () => {
  const read = padReader();
  assert.deepEqual(read(pad(0, "one", [0]), pad(1, "two", [1, 9])), [16, 32, 0, 0, 2]);
  assert.deepEqual(read(), [0, 0, 0, 0, 0]);
  assert.deepEqual(read(pad(0, "two", [12])), [0, 4, 0, 0, 0]);
});
