// The web page in Firefox and WebKit. Run by `tools/check everywhere`.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { scratch, winReplay } from "./support/command.js";
import { firefox, webkit } from "./support/engines.js";
import { hurryAndListen, playNatively } from "./support/replays.js";
import { until } from "./support/until.js";

/** Goes ahead of the page's own script, since neither driver passes on all of the log. */
const KEEP_LOG = `<script>
  window.log = [];
  for (const level of ["log", "error", "warn"]) console[level] = (...parts) => log.push(String(parts.at(-1)));
</script>`;
const RED = "255,0,77,255";

const server = createServer(({ url = "" }, response) => {
  response.setHeader("Content-Type", "text/html");
  const page = url.endsWith(".html") ? readFileSync(scratch(url), "utf8") : "";
  response.end(page.replace("<title", `${KEEP_LOG}<title`));
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

/** Runs in the page.
 * @param {string} text */
function dropReplay(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "win.replay"));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  const { open, evaluate, press, screenshot, close, countWorkers } = await start();
  /** @param {string} file */
  const visit = (file) => open(`http://127.0.0.1:${port}/${file}`);
  /** @param {string} words */
  const logs = (words) => until(words, async () => (await evaluate("log.join()")).includes(words));
  const corner =
    "document.querySelector('canvas').getContext('2d').getImageData(0, 0, 1, 1).data.join()";
  const showsError = () => until("the error screen", async () => (await evaluate(corner)) === RED);

  await test(`${name}: summit is won, with every frame and sample of the native run`, async () => {
    const { replay, frames, sound } = await playNatively("summit", winReplay("summit"));
    await visit("site/summit.html");
    await until("the worker", () => evaluate("!!document.querySelector('input').onchange"));
    await evaluate(`void (window.hurried = (${hurryAndListen})(${frames}))`);
    await evaluate(`(${dropReplay})(${JSON.stringify(replay)})`);
    assert.equal(Buffer.from(await evaluate("hurried.sound")).toString("hex"), sound);
    const notice = () => evaluate("document.getElementById('notice').textContent");
    await until("the verdict", async () => /matched its recording/.test(await notice()));
    writeFileSync(scratch(`${name}.png`), await screenshot());
  });

  await test(`${name}: keys play, and the save outlives the page`, async () => {
    await visit("probe.html");
    await logs("count 0");
    await press("z");
    await logs("1:[a],1:[]");
    await press("e");
    await logs("2:[up],2:[]");
    await visit("probe.html");
    await logs("count 1");
  });

  await test(`${name}: a panic shows the error screen`, async () => {
    await visit("probe.html");
    await logs("count");
    await press("k");
    await logs("asked to panic");
    await showsError();
  });

  await test(`${name}: an endless loop shows the error screen, and is ended`, async () => {
    await visit("probe.html");
    await logs("count");
    // The browser may be keeping the workers of earlier pages.
    const workers = countWorkers?.() ?? 0;
    await press("j");
    await logs("endless loop");
    await showsError();
    if (!countWorkers) return;
    assert(workers > 0);
    await until("the stuck worker to end", () => countWorkers() <= workers);
  });
  await close();
}
server.close();
