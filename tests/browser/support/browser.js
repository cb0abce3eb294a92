// One Chromium, and a player's view of a page in it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { scratch } from "./command.js";
import { PATIENCE_MILLISECONDS, until } from "./until.js";

export { until };
export const PHONE = { deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const UPRIGHT = { ...PHONE, viewport: { width: 390, height: 664 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 342 } };

/** Ubuntu's Chromium is a snap, or a script that starts one, and can't read the tests' pages.
 * @param {string} path */
function isUsable(path) {
  if (path.startsWith("/snap/") || !existsSync(path)) return false;
  return statSync(path).size > 1 << 20 || !readFileSync(path).includes("/snap/bin/chromium");
}

export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? [...paths, chromium.executablePath()].find(isUsable);
  assert(path, "there is no Chromium on the PATH; run `tools/setup check`, or set CHROMIUM");
  return path;
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  // Chromium's own sandbox refuses to start as root.
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-gpu", "--disable-quic"],
});

/** Serves `/framed/FILE` as a tall page with `FILE` in a sandboxed iframe, as a game site would. */
const server = createServer(({ url = "" }, response) => {
  const framed = url.match(/^\/framed(\/.*)/)?.[1];
  const host = `<link rel="icon" href="data:,"><body style="height: 300vh">
    <iframe src="${framed}" width="640" height="560" sandbox="allow-scripts allow-downloads">`;
  response.setHeader("Content-Type", "text/html");
  response.end(framed ? host : readFileSync(scratch(url)));
});
await once(server.listen(0, "127.0.0.1"), "listening");

export async function shutDown() {
  await browser.close();
  server.close();
}

/** @typedef {{ framed?: boolean, prepare?: () => void }
 *   & import("playwright-core").BrowserContextOptions} Setting */

/** Opens a page from `file://`, or `framed`. `prepare` runs in it before its own script.
 * @param {import("node:test").TestContext} t @param {string} file @param {Setting} setting */
async function open(t, file, { framed, prepare, ...device } = {}) {
  const context = await browser.newContext({ viewport: { width: 800, height: 600 }, ...device });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const page = await context.newPage();
  if (prepare) await page.addInitScript(prepare);
  /** @type {string[]} */
  const log = [];
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => log.push(message.text().replace(/^%s /, "")));
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("dialog", (dialog) => faults.push(`a dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on("request", (request) => {
    const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
    if (!isOwn) faults.push(`a request for ${request.url()}`);
  });
  t.after(() => context.close());

  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await page.goto(
    framed ? `http://127.0.0.1:${port}/framed/${file}` : `${pathToFileURL(scratch(file))}`,
  );
  const frame = page.frames()[framed ? 1 : 0];

  /** Whether a pixel of the canvas has a colour now, as in `ff004d`.
   * @param {number} x @param {number} y @param {string} color */
  const isShowing = async (x, y, color) =>
    Buffer.from(await frame.evaluate(readPixel, [x, y])).toString("hex") === `${color}ff`;
  /** Gives the path of the file that the page downloads because of `act`.
   * @param {() => Promise<unknown>} act */
  const downloadAfter = async (act) => {
    const [download] = await Promise.all([page.waitForEvent("download"), act()]);
    await download.saveAs(scratch(download.suggestedFilename()));
    return scratch(download.suggestedFilename());
  };

  return {
    page,
    frame,
    log,
    faults,
    /** Waits for a line of the log, and forgets the lines up to it.
     * @param {string} start */
    async logs(start) {
      const place = () => log.findIndex((line) => line.startsWith(start));
      await until(`the log line ${start}`, () => place() >= 0);
      return log.splice(0, place() + 1).at(-1) ?? "";
    },
    /** Waits until the page has started its worker, and can take a replay. */
    starts: () =>
      until("the worker", () => frame.evaluate(() => !!document.querySelector("input")?.onchange)),
    /** @param {RegExp} words */
    says: (words) => until(`${words}`, async () => words.test(await frame.innerText("#notice"))),
    isShowing,
    /** @param {number} x @param {number} y @param {string} color */
    shows: (x, y, color) => until(`${color} at ${x}, ${y}`, () => isShowing(x, y, color)),
    /** Chooses Reset in the pause menu, which is open. */
    async reset() {
      const picture = () => frame.$eval("canvas", (canvas) => canvas.toDataURL());
      const before = await picture();
      await page.keyboard.press("ArrowDown");
      await until("the menu to move", async () => (await picture()) !== before);
      await page.keyboard.press("Enter");
    },
    /** Clicks a button that downloads a file, and gives the file's path. */
    download: (button = "#save-replay") => downloadAfter(() => frame.click(button)),
    downloadAfter,
    /** @param {string} name @param {string | Buffer} content */
    chooseReplay: (name, content) =>
      frame.setInputFiles("#replay-file", {
        name,
        mimeType: "text/plain",
        buffer: Buffer.from(content),
      }),
  };
}

/** @param {number[]} place */
function readPixel([x, y]) {
  return [
    ...(document.querySelector("canvas")?.getContext("2d")?.getImageData(x, y, 1, 1).data ?? []),
  ];
}

/** @typedef {Awaited<ReturnType<typeof open>>} Player */

/** A test of one page, which also fails on any request, dialog or uncaught error.
 * @param {string} name @param {string} file @param {Setting} setting
 * @param {(player: Player) => Promise<void>} body */
export function pageTest(name, file, setting, body) {
  return test(name, async (t) => {
    const player = await open(t, file, setting);
    await body(player);
    assert.deepEqual(player.faults, []);
  });
}

/** The colour of the probe's screen, and that colour under a menu. */
export const GREEN = "008751";
export const DIMMED = "002d1b";
/** The top of the error screen. */
export const RED = "ff004d";

/** A test of the probe, from when it shows.
 * @param {string} name @param {Setting} setting @param {(player: Player) => Promise<void>} body */
export function probeTest(name, setting, body) {
  return pageTest(name, "probe.html", setting, async (player) => {
    await player.shows(0, 0, GREEN);
    await body(player);
  });
}
