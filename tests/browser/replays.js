import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pageTest, probeTest, until } from "./support/browser.js";
import { games, recre8, repository, scratch, winReplay } from "./support/command.js";

const WAV_HEADER_BYTES = 44;

/** The native run of a replay: the replay with every frame's hash in it, and the sound's hash.
 * @param {string} game @param {string} file */
async function playNatively(game, file) {
  const [record, hashes, wav] = ["replay", "hashes", "wav"].map((end) => scratch(`${game}.${end}`));
  const outputs = ["--record", record, "--hashes", hashes, "--wav", wav];
  await recre8(["run", game, "--headless", "--replay", file, ...outputs]);
  const screens = readFileSync(hashes, "utf8").trim().split("\n");
  let frames = 0;
  const replay = readFileSync(record, "utf8")
    .replace(/^hash .*\n/gm, "")
    .replace(/^(\d+)(.*)\n/gm, (_, ticks, buttons) =>
      Array.from({ length: Number(ticks) }, () => `1${buttons}\nhash ${screens[frames++]}\n`).join(
        "",
      ),
    );
  assert.equal(frames, screens.length);
  const samples = readFileSync(wav).subarray(WAV_HEADER_BYTES);
  return { replay, frames, sound: createHash("sha256").update(samples).digest("hex") };
}

/** Runs in the page. It has the next replay run as fast as it can, and gives the hash of its sound.
 * @param {number} frames */
function hurryAndListen(frames) {
  const BYTES_A_TICK = 14;
  const post = Worker.prototype.postMessage;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const heard = [];
  return {
    sound: new Promise((resolve) => {
      /** @param {{ request: string }} message */
      Worker.prototype.postMessage = function (message) {
        if (message.request !== "play_replay") return post.call(this, message);
        Worker.prototype.postMessage = () => {};
        let isPlaying = false;
        this.addEventListener("message", async ({ data: { kind, bytes } }) => {
          isPlaying ||= kind === "playback";
          if (isPlaying && kind === "samples" && heard.push(bytes) === frames) {
            const hash = await crypto.subtle.digest("SHA-256", await new Blob(heard).arrayBuffer());
            resolve([...new Uint8Array(hash)]);
          }
        });
        post.call(this, message);
        post.call(this, { request: "tick", parts: [new Uint8Array(BYTES_A_TICK * frames)] });
      };
    }),
  };
}

assert(games.length > 0);
for (const game of games) {
  const { replay, frames, sound } = await playNatively(game, winReplay(game));
  for (const framed of [false, true]) {
    const place = framed ? "in a sandboxed iframe" : "from a file";
    const name = `${game} is won ${place}, with every frame and sample of the native run`;
    await pageTest(name, `site/${game}.html`, { framed }, async (player) => {
      await until("the worker", () =>
        player.frame.evaluate(() => !!document.querySelector("input")?.onchange),
      );
      const hurried = await player.frame.evaluateHandle(hurryAndListen, frames);
      await player.chooseReplay("win.replay", replay);
      await player.says(/^The replay|win\.replay/);
      await player.says(/matched its recording/);
      const heard = await hurried.evaluate(({ sound }) => sound);
      assert.equal(Buffer.from(heard).toString("hex"), sound);
    });
  }
}

await pageTest("every font is drawn as it is natively", "site/gallery.html", {}, async (player) => {
  const pages = join(repository, "carts/gallery/tests/pages.replay");
  const { replay, frames } = await playNatively("gallery", pages);
  await until("the worker", () =>
    player.frame.evaluate(() => !!document.querySelector("input")?.onchange),
  );
  await player.frame.evaluateHandle(hurryAndListen, frames);
  await player.chooseReplay("pages.replay", replay);
  await player.says(/matched its recording/);
});

await probeTest("a replay that differs from its recording says where", {}, async (player) => {
  await player.chooseReplay("old.replay", "3\nhash 0123456789abcdef\n");
  await player.says(/line 2: frame 3 differs/);
  await player.chooseReplay("first.replay", "hash 0123456789abcdef\n3\n");
  await player.says(/line 1: frame 0 differs.*another game/);
});

await probeTest("a wrong replay is refused by its line, and play goes on", {}, async (player) => {
  await player.chooseReplay("<b>.replay", "1 left\n2 sideways\n");
  await player.says(/^<b>\.replay: line 2: .*sideways/);
  await player.chooseReplay("probe.png", readFileSync(scratch("probe.png")));
  await player.says(/^probe\.png: it is not text/);
  for (const [name, text] of Object.entries({ empty: "", notes: "# only a comment\n" })) {
    await player.chooseReplay(name, text);
    await player.says(new RegExp(`^${name}: it has no ticks`));
  }
  await recre8(["run", "hello", "--headless", "--frames", "9", "--record", "hello.replay"]);
  await player.chooseReplay("hello.replay", readFileSync(scratch("hello.replay")));
  await player.says(/a recording of another game, "Hello"/);
  assert(await player.frame.isHidden("#replaying"));
  await player.page.keyboard.press("ArrowUp");
  await player.logs("1:[up]");
});

await probeTest("a dropped replay plays, in UTF-16 too", {}, async (player) => {
  const bytes = [...Buffer.from("\ufeff2 Left 3:B\r\n", "utf16le")];
  await player.frame.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "typed.replay"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, bytes);
  await player.logs("3:[b]");
  await player.says(/^The replay has ended\.$/);
});

await probeTest("the command repeats a downloaded replay", { framed: true }, async (player) => {
  await player.frame.click("canvas");
  await player.page.keyboard.press("KeyZ");
  await player.logs("1:[]");
  await player.page.keyboard.press("ArrowLeft", { delay: 100 });
  await player.logs("1:[left]");
  const path = await player.download();
  assert.match(readFileSync(path, "utf8"), /^hash /m);
  const { stdout, stderr } = await recre8(["run", "probe.png", "--headless", "--replay", path]);
  assert.match(stdout + stderr, /1:\[a\].*1:\[left\]/s);
  assert.doesNotMatch(stderr, /differs/);
});
