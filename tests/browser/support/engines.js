// Firefox and WebKit, behind one small interface.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";
import { scratch } from "./command.js";
import { PATIENCE_MILLISECONDS, until } from "./until.js";
import { startXvfb } from "./xvfb.js";

/** @typedef {object} Engine
 * @property {(url: string) => Promise<unknown>} open
 * @property {(expression: string) => Promise<any>} evaluate Waits for a promise, and gives its value.
 * @property {(letter: string) => Promise<unknown>} press
 * @property {() => Promise<Uint8Array>} screenshot
 * @property {() => Promise<unknown>} close
 * @property {() => number} [countWorkers] */

/** A browser keeps what it stores in this run's folder. */
const env = { ...process.env, HOME: scratch("home"), XDG_RUNTIME_DIR: scratch("") };

/** @returns {Promise<Engine>} */
export async function firefox() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["firefox-esr", "firefox"].flatMap((name) => folders.map((at) => join(at, name)));
  const executablePath = paths.find(existsSync);
  assert(executablePath, "there is no Firefox on the PATH; run `tools/setup everywhere`");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    env,
    timeout: PATIENCE_MILLISECONDS,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  return {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    press: (letter) => page.keyboard.press(/** @type {"z"} */ (letter)),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** @returns {Promise<Engine>} */
export async function webkit() {
  const { xvfb, DISPLAY } = await startXvfb("900x800");
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...env, DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" },
    stdio: "ignore",
  });
  process.on("exit", () => driver.kill() && xvfb.kill());

  /** @param {string} path @param {object} [body] */
  async function ask(path, body, method = body ? "POST" : "GET") {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    assert(answer.ok, `${path}: ${value?.message}`);
    return value;
  }
  await until("WebKit's driver", () => ask("/status").catch(() => false));
  const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MILLISECONDS } } };
  const session = `/session/${(await ask("/session", { capabilities })).sessionId}`;
  return {
    open: (url) => ask(`${session}/url`, { url }),
    evaluate: (expression) =>
      ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    press(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return ask(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
    },
    screenshot: async () => Buffer.from(await ask(`${session}/screenshot`), "base64"),
    async close() {
      await ask(session, undefined, "DELETE").finally(() => driver.kill() && xvfb.kill());
    },
    countWorkers: () =>
      threadNames(driver.pid ?? 0).filter((name) => /WebCore.*Worker/.test(name)).length,
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** Those of a process and of all that it has started.
 * @param {number} root @returns {string[]} */
function threadNames(root) {
  /** @param {string} path */
  function read(path) {
    try {
      return readFileSync(`/proc/${path}`, "utf8");
    } catch {
      // It has ended since it was listed.
      return "";
    }
  }
  const all = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  const children = all.filter((id) => read(`${id}/status`).includes(`\nPPid:\t${root}\n`));
  const threads = existsSync(`/proc/${root}/task`) ? readdirSync(`/proc/${root}/task`) : [];
  const own = threads.map((thread) => read(`${root}/task/${thread}/comm`));
  return [...own, ...children.flatMap((id) => threadNames(Number(id)))];
}
