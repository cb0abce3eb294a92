const TICK_MILLISECONDS = 1000 / 60;
/** After a stall, the ticks beyond these are dropped. */
const MOST_TICKS_AT_ONCE = 4;

/** Counts 60 ticks to a second, however often it is asked. */
export class Clock {
  #owed = 0;
  /** @type {number | undefined} */
  #before;

  /** How many ticks to run at `now`, in milliseconds.
   * @param {number} now */
  due(now) {
    const passed = (now - (this.#before ?? now - TICK_MILLISECONDS)) / TICK_MILLISECONDS;
    this.#before = now;
    this.#owed = Math.min(this.#owed + passed, MOST_TICKS_AT_ONCE);
    // On a 60 Hz monitor, rounding alone would stutter between 0 and 2 whenever half a tick was owed.
    const isInStep = Math.abs(passed - 1) < 0.25 && Math.abs(this.#owed - 1) < 0.9;
    const ticks = isInStep ? 1 : Math.max(0, Math.round(this.#owed));
    this.#owed -= ticks;
    return ticks;
  }

  /** Owes nothing for the time until it is next asked. */
  stop() {
    this.#before = undefined;
  }
}

/** Calls `wake` before each of the monitor's frames, and from a timer whenever those stop coming.
 * @param {(now: number) => void} wake */
export function keepWaking(wake) {
  let hadFrame = false;
  /** @param {number} now */
  const onFrame = (now) => {
    requestAnimationFrame(onFrame);
    hadFrame = true;
    wake(now);
  };
  requestAnimationFrame(onFrame);
  setInterval(() => {
    if (!hadFrame) wake(performance.now());
    hadFrame = false;
  }, 1.5 * TICK_MILLISECONDS);
}
