// What it takes to play a replay in a page, and to compare that with the native run.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { recre8, scratch } from "./command.js";

const WAV_HEADER_BYTES = 44;

/** The native run of a replay: the replay with every frame's hash in it, and the sound's hash.
 * @param {string} game @param {string} file */
export async function playNatively(game, file) {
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
export function hurryAndListen(frames) {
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
