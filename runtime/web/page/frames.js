/** Longer than a frame of any monitor that keeps up with the console. */
const TIMER_MILLISECONDS = 25;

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
  }, TIMER_MILLISECONDS);
}
