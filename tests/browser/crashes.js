import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import wabt from "wabt";
import { pageTest, probeTest, RED, until } from "./support/browser.js";
import { recre8, scratch } from "./support/command.js";

/** Has the command play the page's replay, which must crash on the same frame.
 * @param {import("./support/browser.js").Player} player @param {string} crash @param {string} cause */
async function repeatNatively(player, crash, cause) {
  const frame = crash.match(/on frame \d+\b/)?.[0];
  const replay = await player.download();
  await assert.rejects(recre8(["run", "probe.png", "--headless", "--replay", replay]), {
    code: 1,
    stderr: new RegExp(`^(?!.*differs).*${frame}\\b.*${cause}`, "s"),
  });
}

/** The error screen takes A only after 60 ticks without it, and then says so at the left of its foot.
 * @param {import("./support/browser.js").Player} player @param {string} line */
async function resetFromError({ page, frame, logs }, line) {
  await until("the offer of a reset", () =>
    frame.$eval("canvas", (canvas) => {
      const corner = canvas.getContext("2d")?.getImageData(0, 119, 40, 9).data.buffer;
      return new Set(corner && new Uint32Array(corner)).size > 1;
    }),
  );
  await page.keyboard.press("KeyZ");
  await logs(line);
}

/** Runs in the page, where a stall holds up the taps and the ticks alike. It taps the key that panics,
 * and then taps A for longer than the error screen waits. */
async function crashAndTapOn() {
  for (const code of ["KeyK", ...Array(15).fill("KeyZ")]) {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
    await new Promise((resolve) => setTimeout(resolve, 120));
  }
}

/** Runs in the page. It presses the key that hangs, and as soon as the worker has been sent that tick, it
 * presses Escape and asks for the replay. */
function hangThenEscapeAndDownload() {
  /** @param {string} code */
  const tap = (code) => {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
  };
  const post = Worker.prototype.postMessage;
  /** @param {{ request: string }} message */
  Worker.prototype.postMessage = function (message) {
    post.call(this, message);
    if (message.request !== "tick") return;
    Worker.prototype.postMessage = post;
    queueMicrotask(() => {
      tap("Escape");
      document.getElementById("save-replay")?.click();
    });
  };
  tap("KeyJ");
}

await probeTest("a panic shows the error screen, and its replay repeats it", {}, async (player) => {
  await player.page.keyboard.press("KeyK");
  const crash = await player.logs("the cart crashed");
  assert.match(crash, /src\/lib\.rs:\d+: asked to panic/);
  await player.shows(0, 0, RED);
  await player.page.screenshot({ path: scratch("panic.png") });
  await repeatNatively(player, crash, "asked to panic");
});

await probeTest(
  "an endless loop ends on the error screen, with its replay and its save",
  { framed: true },
  async (player) => {
    await player.frame.click("canvas");
    await player.page.keyboard.press("KeyZ", { delay: 1200 });
    await player.logs("1:[]");
    await player.page.keyboard.press("KeyJ");
    const crash = await player.logs("the cart crashed");
    assert.match(crash, /endless loop/);
    await player.shows(0, 0, RED);
    await player.page.screenshot({ path: scratch("hang.png") });
    await repeatNatively(player, crash, "budget");
    await resetFromError(player, "count 1");
  },
);

await probeTest(
  "tapping on doesn't hide a crash, whose replay outlasts a reset",
  {},
  async (player) => {
    const { page, log } = player;
    await page.evaluate(crashAndTapOn);
    await player.logs("the cart crashed");
    assert.deepEqual(log, []);
    await resetFromError(player, "count 0");
    const replay = readFileSync(await player.download("#download-crashed"));
    await player.chooseReplay("crash.replay", replay);
    await player.says(/^The replay has ended in a crash on frame \d+/);
    await player.chooseReplay("early.replay", "2\n1 2:y\n9");
    await player.says(/crashed the game on frame 3 of its 12/);
  },
);

await probeTest("Escape and a download during a hang hide and lose nothing", {}, async (player) => {
  const replay = await player.downloadAfter(() => player.page.evaluate(hangThenEscapeAndDownload));
  assert.match(readFileSync(replay, "utf8"), /1 2:x\n$/);
  await player.logs("the cart crashed");
  await player.shows(0, 0, RED);
  // Had the Escape opened the menu, no reset would be offered.
  await resetFromError(player, "count 0");
});

/** @type {[string, string, RegExp][]} */
const WRONG_CARTS = [
  ["a slice past its memory", "(call $log (i64.const 0x20000ffff))", /2 bytes at address 65535/],
  ["a slice of 4 GiB", "(call $log (i64.const -1))", /4294967295 bytes at address 4294967295/],
  [
    "a save read past its memory",
    "(drop (call $read (i64.const 0x180000000)))",
    /outside its own memory/,
  ],
  [
    "endless recursion through a host call",
    "(call $clear (i32.const 1)) (call $update)",
    /stack overflow/,
  ],
];

const assembler = await wabt();
for (const [index, [wrong, code, words]] of WRONG_CARTS.entries()) {
  const text = `(module
    (import "recre8_v1" "host_log" (func $log (param i64)))
    (import "recre8_v1" "host_read_save" (func $read (param i64) (result i32)))
    (import "recre8_v1" "host_clear" (func $clear (param i32)))
    (memory (export "memory") 1)
    (func $update (export "recre8_update") ${code})
    (func (export "recre8_draw")))`;
  writeFileSync(scratch("wrong.wasm"), assembler.parseWat("wrong.wat", text).toBinary({}).buffer);
  await recre8(["build", "wrong.wasm", "-o", `wrong-${index}.html`]);
  await pageTest(`${wrong} shows the error screen`, `wrong-${index}.html`, {}, async (player) => {
    assert.match(await player.logs("the cart crashed on frame 1:"), words);
    await player.shows(0, 0, RED);
  });
}
