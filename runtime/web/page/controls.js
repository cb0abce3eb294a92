// A control is the number of its bit in a tick's five bytes: four pads, then the hotkeys.
export const BUTTON = { left: 0, right: 1, up: 2, down: 3, a: 4, b: 5, x: 6, y: 7 };
export const CONTROLS_A_PLAYER = 8;
export const PLAYERS = 4;
export const PAUSE = 32;
export const START = 33;
const BYTES_A_TICK = 5;
/** Two taps. More would play on long after the fingers had stopped. */
const MOST_CHANGES = 4;

/** What is held, by anything. Each press and each release is seen by a tick, however short it was. */
export class Controls {
  /** @type {Map<string, number[]>} */
  #held = new Map();
  /** For each control: what the last tick saw, and how often it has changed since. */
  #latches = Array.from({ length: START + 1 }, () => ({ isDown: false, changes: 0 }));

  /** Says what one key, finger or pad holds from now on.
   * @param {string} source @param {number[]} controls */
  hold(source, controls) {
    if (controls.length > 0) this.#held.set(source, controls);
    else this.#held.delete(source);
    const down = new Set([...this.#held.values()].flat());
    this.#latches.forEach((latch, control) => {
      const willBeDown = latch.isDown !== (latch.changes % 2 === 1);
      if (willBeDown !== down.has(control)) latch.changes += latch.changes < MOST_CHANGES ? 1 : -1;
    });
  }

  /** @param {number} control */
  tap(control) {
    this.hold("tap", [control]);
    this.hold("tap", []);
  }

  releaseAll() {
    for (const source of this.#held.keys()) this.hold(source, []);
  }

  /** The bytes of the next ticks.
   * @param {number} ticks */
  take(ticks) {
    const bytes = new Uint8Array(BYTES_A_TICK * ticks);
    for (let start = 0; start < bytes.length; start += BYTES_A_TICK) {
      this.#latches.forEach((latch, control) => {
        if (latch.changes > 0) {
          latch.changes -= 1;
          latch.isDown = !latch.isDown;
        }
        if (latch.isDown) bytes[start + (control >> 3)] |= 1 << (control & 7);
      });
    }
    return bytes;
  }
}
