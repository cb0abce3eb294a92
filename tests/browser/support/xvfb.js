import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts an X server on a display that is free, and waits until it is ready.
 * @param {string} size As in `800x600`. */
export async function startXvfb(size) {
  // Without `-noreset` it starts again each time that its last client leaves, and refuses others meanwhile.
  const flags = `-displayfd 1 -noreset -nolisten tcp -screen 0 ${size}x24`;
  const xvfb = spawn("Xvfb", flags.split(" "), { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(xvfb.stdout, "data");
  return { xvfb, DISPLAY: `:${String(number).trim()}` };
}
