// A Chromium with a real window, where the browser keeps some key events to itself.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "./support/browser.js";
import { scratch } from "./support/command.js";
import { PATIENCE_MILLISECONDS, until } from "./support/until.js";
import { startXvfb } from "./support/xvfb.js";

/** @param {import("node:test").TestContext} t */
async function openProbe(t) {
  const { xvfb, DISPLAY } = await startXvfb("1000x800");
  const env = { ...process.env, DISPLAY };
  const manager = spawn("openbox", ["--sm-disable", "--startup", "echo ready"], { env });
  /** @type {import("playwright-core").Browser | undefined} */
  let browser;
  t.after(async () => {
    await browser?.close();
    manager.kill();
    xvfb.kill();
  });
  await once(manager.stdout, "data");
  browser = await chromium.launch({
    executablePath: findChromium(),
    headless: false,
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-gpu", "--disable-quic", "--ozone-platform=x11"],
    env,
  });
  const page = await browser.newPage({ viewport: null });
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  let held = "";
  page.on("console", (message) => {
    held = message.text().match(/1:\[(.*)\]/)?.[1] ?? held;
  });
  await page.goto(`${pathToFileURL(scratch("probe.html"))}`);
  await page.waitForFunction(() => document.querySelector("kbd"));
  /** @param {string} words */
  const xdotool = (words) => execFileSync("xdotool", words.split(" "), { env });
  /** @param {string} names */
  const holds = (names) => until(`[${names}] to be held`, () => held === names);
  // If the press is lost in a change of focus or of size, the server's repeats take it up again.
  const holdRight = () => {
    xdotool("mousemove 400 400 click 1 keydown Right");
    return holds("right");
  };
  const countWindows = () => String(xdotool("search --onlyvisible --name .*")).split("\n").length;
  return { page, xdotool, holds, holdRight, countWindows };
}

await test("no key sticks after a right click or after Escape leaves fullscreen, which pauses", {
  skip: process.platform !== "linux",
}, async (t) => {
  const { page, xdotool, holds, holdRight, countWindows } = await openProbe(t);
  await holdRight();
  const windows = countWindows();
  xdotool("click 3");
  await until("the browser's menu", () => countWindows() > windows);
  xdotool("keyup Right key Escape");
  await until("the menu to close", () => countWindows() === windows);
  await holds("");

  await holdRight();
  xdotool("getactivewindow windowsize 700 700 keyup Right");
  await holds("");

  const isFullscreen = () => page.evaluate(() => document.fullscreenElement !== null);
  const isPaused = () =>
    page.$eval(
      "canvas",
      (canvas) => (canvas.getContext("2d")?.getImageData(0, 0, 1, 1).data[1] ?? 0) < 100,
    );
  xdotool("key alt+Return");
  await until("fullscreen", isFullscreen);
  await holdRight();
  xdotool("key Escape keyup Right");
  await until("the window", async () => !(await isFullscreen()));
  await until("the pause menu", isPaused);
  xdotool("key Return");
  await holds("");
});
