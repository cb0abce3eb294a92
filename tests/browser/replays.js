import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pageTest, probeTest } from "./support/browser.js";
import { games, recre8, repository, scratch, winReplay } from "./support/command.js";
import { hurryAndListen, playNatively } from "./support/replays.js";

assert(games.length > 0);
for (const game of games) {
  const { replay, frames, sound } = await playNatively(game, winReplay(game));
  for (const framed of game === "summit" ? [false, true] : [false]) {
    const place = framed ? "in a sandboxed iframe" : "from a file";
    const name = `${game} is won ${place}, with every frame and sample of the native run`;
    await pageTest(name, `site/${game}.html`, { framed }, async (player) => {
      await player.starts();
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
  await player.starts();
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
