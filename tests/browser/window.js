// A Chromium with a real window, where the browser keeps some key events to itself.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findChromium, until } from "./support/browser.js";
import { scratch } from "./support/command.js";

/** @param {import("node:test").TestContext} t */
async function openProbe(t) {
  const xvfb = spawn("Xvfb", [
    "-displayfd",
    "1",
    "-nolisten",
    "tcp",
    "-screen",
    "0",
    "1000x800x24",
  ]);
  const env = { ...process.env, DISPLAY: `:${String(await once(xvfb.stdout, "data")).trim()}` };
  const manager = spawn("openbox", ["--sm-disable", "--startup", "echo ready"], { env });
  await once(manager.stdout, "data");
  const browser = await chromium.launch({
    executablePath: findChromium(),
    headless: false,
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-gpu", "--disable-quic", "--ozone-platform=x11"],
    env,
  });
  t.after(async () => {
    await browser.close();
    manager.kill();
    xvfb.kill();
  });
  const page = await browser.newPage({ viewport: null });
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
  const holdRight = () =>
    until("a held key", () => {
      xdotool("mousemove 400 400 click 1 keyup Right keydown Right sleep 0.3");
      return held === "right";
    });
  return { page, xdotool, holds, holdRight };
}

await test("no key sticks after a right click or after Escape leaves fullscreen, which pauses", {
  skip: process.platform !== "linux",
}, async (t) => {
  const { page, xdotool, holds, holdRight } = await openProbe(t);
  await holdRight();
  xdotool("click 3 sleep 0.5 keyup Right key Escape");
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
  if (await isPaused()) xdotool("key Escape");
  xdotool("key alt+Return");
  await until("fullscreen", isFullscreen);
  await holdRight();
  xdotool("key Escape keyup Right");
  await until("the window", async () => !(await isFullscreen()));
  await until("the pause menu", isPaused);
  xdotool("key Return");
  await holds("");
});
