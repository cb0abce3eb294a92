// The `recre8` command that `cargo build` or `cargo test` last made, and the pages that tests share.

import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
const target = resolve(repository, process.env.CARGO_TARGET_DIR ?? "target");
const command = process.env.RECRE8 ?? join(target, "debug/recre8");

/** A file in this run's folder, which stays for a look afterwards.
 * @param {string} name */
export const scratch = (name) => join(target, "tmp/browser", name);

/** @param {string} name */
export const winReplay = (name) => join(repository, "carts", name, "tests/win.replay");
export const carts = readdirSync(join(repository, "carts")).filter((name) => !name.includes("."));
export const games = carts.filter((name) => existsSync(winReplay(name)));

/** Runs the command in this run's folder, and rejects if it fails.
 * @param {string[]} words @param {NodeJS.ProcessEnv} [settings] */
export function recre8(words, settings) {
  const env = {
    ...process.env,
    CARGO_TARGET_DIR: join(target, "tmp/projects"),
    XDG_CACHE_HOME: scratch("cache"),
    ...settings,
  };
  return promisify(execFile)(command, words, { cwd: scratch(""), env });
}

rmSync(scratch(""), { recursive: true, force: true });
mkdirSync(scratch(""), { recursive: true });
await recre8(["build", join(repository, "tests/browser/probe"), "-o", "probe.png", "--no-source"]);

/** Two exports that both found the cache empty. */
export const firstExports = await Promise.all(
  ["probe.html", "twin.html"].map((page) => recre8(["build", "probe.png", "-o", page])),
);
await recre8(["site", join(repository, "carts"), "site"]);
