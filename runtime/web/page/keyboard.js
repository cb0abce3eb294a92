import { textOf } from "./bridge.js";
import { element, wants } from "./dom.js";

/** These do nothing in a game, but would scroll the page around an iframe. */
const SCROLLING_KEYS = /^(Page|Home$|End$|Numpad|Arrow|Space$)/;

/** @typedef {{ getLayoutMap?: () => Promise<Map<string, string>> }} KeyboardApi */

/** @param {import("./front.js").Front} front */
export function listenToKeyboard(front) {
  const releaseKeys = () => front.tell("release_keys");
  // A held key still repeats while the browser's menu opens, and that menu then takes its release.
  let ignoresRepeats = false;
  addEventListener("contextmenu", ({ defaultPrevented }) => {
    ignoresRepeats = !defaultPrevented;
  });
  addEventListener("keydown", (event) => {
    const { code, altKey, target } = event;
    ignoresRepeats &&= event.repeat;
    if (ignoresRepeats) return event.preventDefault();

    const worksAControl =
      (target instanceof HTMLElement &&
        target.matches("button, a") &&
        /^(Enter|Space)$/.test(code)) ||
      (target instanceof HTMLInputElement && /^(Arrow|Page|Home|End)/.test(code));
    if (event.ctrlKey || event.metaKey || worksAControl || (altKey && code !== "Enter")) return;

    if (!event.shiftKey) front.tell("learn_key", code, event.key);
    // Alt may have gone down while the page had no focus.
    front.tell("set_key", "AltLeft", altKey, false);
    // Tab and the function keys are the browser's, and call for no hint.
    if (/^(Tab|F\d+)$/.test(code)) return;
    const isBound = front.tell("set_key", code, true, event.repeat);
    const types = wants("typing") && [...event.key].length === 1;
    if (isBound || (SCROLLING_KEYS.test(code) && !types && code !== "NumpadEnter"))
      event.preventDefault();
    // A phone's own keyboard sends keys too.
    if (!wants("typing")) document.body.classList.remove("touch");
  });
  addEventListener("keyup", ({ code, key }) => {
    // macOS sends no keyup for a key that was let go while Command was down.
    if (key === "Meta") releaseKeys();
    else front.tell("set_key", code, false, false);
  });
  // During each of these the browser may take a key's release for itself, and send no blur.
  for (const type of ["blur", "contextmenu", "resize", "fullscreenchange"]) {
    addEventListener(type, ({ defaultPrevented }) => defaultPrevented || releaseKeys());
  }
  front.on.legend = (help) => showLegend(textOf(help));
  askForLayout(front);
}

/** Only Chromium will say, and not in an iframe.
 * @param {import("./front.js").Front} front */
async function askForLayout(front) {
  const { keyboard } = /** @type {{ keyboard?: KeyboardApi }} */ (navigator);
  const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
  for (const [code, sign] of layout ?? []) front.tell("learn_key", code, sign);
}

/** @param {string} help As `write_help` in `wire.rs` has it. */
function showLegend(help) {
  const lines = help.split("\n").map((line) => line.split("\t"));
  const [left, right, up, down, ...buttons] = lines[0];
  /** @param {string} hotkey */
  const keyFor = (hotkey) => lines.find(([name]) => name === hotkey)?.[1] ?? "";
  const groups = { arrows: [left, up, down, right], actions: buttons, menu: [keyFor("pause")] };
  for (const [id, keys] of Object.entries(groups)) {
    const caps = keys.map((key) =>
      Object.assign(document.createElement("kbd"), { textContent: key }),
    );
    element(`${id}-keys`).replaceChildren(...caps);
  }
  element("pause").title = `Pause (${keyFor("pause")})`;
  element("mute").title = `Mute (${keyFor("mute")})`;
}
