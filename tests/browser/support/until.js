import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Long, since it only ends a test that has already failed. */
export const PATIENCE_MILLISECONDS = 120_000;

/** @param {string} what @param {() => unknown} hasHappened */
export async function until(what, hasHappened) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (!(await hasHappened())) {
    assert(Date.now() < deadline, `gave up waiting for ${what}`);
    await sleep(10);
  }
}
