import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pageTest, probeTest } from "./support/browser.js";
import { carts, firstExports, games, recre8, scratch } from "./support/command.js";

const NO_RUST = { CARGO: scratch("no-such-cargo") };

await test("hello's page is under 400 KiB", () => {
  assert(statSync(scratch("site/hello.html")).size < 400 * 1024);
});

await test("two first exports at once build the runtime once, and make the same page", () => {
  const builders = firstExports.filter(({ stderr }) => stderr.includes("Building the web runtime"));
  assert.equal(builders.length, 1);
  assert(readFileSync(scratch("probe.html")).equals(readFileSync(scratch("twin.html"))));
});

await test("a later export of a cartridge needs no Rust", async () => {
  await recre8(["build", "probe.png", "-o", "later.html"], NO_RUST);
  assert(readFileSync(scratch("probe.html")).equals(readFileSync(scratch("later.html"))));
});

await test("a damaged runtime in the cache is not used", async () => {
  cpSync(scratch("cache"), scratch("damaged"), { recursive: true });
  const folder = scratch("damaged/recre8/web");
  const kept = readdirSync(folder).find((name) => name.endsWith(".runtime")) ?? "";
  truncateSync(join(folder, kept), 1000);
  const settings = { ...NO_RUST, XDG_CACHE_HOME: scratch("damaged") };
  await assert.rejects(recre8(["build", "probe.png", "-o", "never.html"], settings), {
    code: 1,
    stderr: /the web runtime can't be built.*rustup/,
  });
});

await probeTest("a title and an author that hold HTML stay text", {}, async ({ page }) => {
  const title = "</title><script>alert(1)</script> {{cart}} &amp; é";
  assert.deepEqual([await page.title(), await page.textContent("h1")], [title, title]);
  assert.equal(await page.textContent("#author"), "<img src=x onerror=alert(2)>");
  assert.equal(await page.getAttribute("#cart", "data-id"), 'probe"><script>alert(3)</script>');
});

await pageTest("the site leads to every bundled cart", "site/index.html", {}, async (player) => {
  const { page } = player;
  await page.screenshot({ path: scratch("site.png"), fullPage: true });
  const links = await page.$$eval("a", (links) => links.map((link) => link.getAttribute("href")));
  assert.deepEqual(links.sort(), carts.map((name) => `${name}.html`).sort());
  const listed = await page.$$eval("#games a", (links) =>
    links.map((link) => link.getAttribute("href")),
  );
  assert.deepEqual(listed.sort(), games.map((name) => `${name}.html`).sort());
  await page.click("text=Hello");
  await page.waitForURL(/hello/);
  await player.shows(64, 68, "ffec27");
  await page.screenshot({ path: scratch("site-page.png") });
  await page.click("text=All games");
  await page.waitForURL(/index/);
});
