import { Clock, keepWaking } from "./clock.js";
import { Controls, PAUSE } from "./controls.js";
import { download, element, say } from "./dom.js";
import { Gamepads } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { Runtime } from "./runtime.js";
import { decodeBase64, Saves } from "./saves.js";
import { Display, toggleFullscreen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { listenToTouches } from "./touch.js";

/** One byte past the limit is enough for the runtime to refuse a file. */
const REPLAY_BYTES_READ = (64 << 20) + 1;

const { id: cartId = "", stem = "" } = element("cart").dataset;
const controls = new Controls();
const display = new Display();
const speaker = new Speaker();

/** @param {string} id */
async function unpack(id) {
  const gzip = new Blob([decodeBase64(element(id).textContent ?? "")]).stream();
  const wasm = new Response(gzip.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await wasm.arrayBuffer());
}

/** @param {unknown} cause */
function giveUp(cause) {
  say(`This browser can't run the game (${cause}). Try a current Chrome, Firefox or Safari.`, true);
}

async function powerOn() {
  const script = new Blob([element("worker").textContent ?? ""], { type: "text/javascript" });
  const worker = URL.createObjectURL(script);
  const code = { worker, runtime: await unpack("runtime"), cart: await unpack("cart") };
  const saves = new Saves(cartId, say);
  let keepsSaves = true;
  /** @param {Uint8Array} bytes */
  const text = (bytes) => new TextDecoder().decode(bytes);

  const runtime = new Runtime(code, {
    picture: (rgba) => display.show(rgba),
    samples: (bytes) => speaker.play(new Int16Array(bytes.buffer)),
    save: (save) => keepsSaves && saves.set(save),
    playback() {
      keepsSaves = false;
      say("Playing the replay. Nothing is saved until you reload the page.");
    },
    recording: (replay) => download(`${stem}.replay`, replay),
    log: (line) => console.log("%s", text(line)),
    crash: (crash) => console.error("%s", text(crash)),
    notice: (notice) => say(text(notice)),
    lost: (cause) => giveUp(text(cause)),
  });
  runtime.ask("power_on", crypto.getRandomValues(new Uint8Array(8)), saves.loaded);
  addEventListener("pagehide", () => saves.flush());
  document.addEventListener("visibilitychange", () => saves.flush());
  return runtime;
}

/** @param {Runtime} runtime */
function keepTicking(runtime) {
  const clock = new Clock();
  const gamepads = new Gamepads();
  document.addEventListener("visibilitychange", () => clock.stop());
  keepWaking((now) => {
    gamepads.poll(controls);
    const ticks = document.hidden || runtime.isBusy ? 0 : clock.due(now);
    if (ticks > 0) runtime.ask("tick", controls.take(ticks));
  });
}

/** @param {Runtime} runtime */
function offerReplays(runtime) {
  /** @param {FileList | null | undefined} files */
  const play = async (files) => {
    const file = files?.item(0);
    if (!file) return;
    try {
      const bytes = await file.slice(0, REPLAY_BYTES_READ).arrayBuffer();
      runtime.ask("play_replay", file.name, new Uint8Array(bytes));
    } catch {
      say(`${file.name} can't be read; choose a .replay file.`);
    }
  };
  const chooser = /** @type {HTMLInputElement} */ (element("replay-file"));
  chooser.onchange = () => {
    play(chooser.files);
    chooser.value = "";
  };
  element("open-replay").onclick = () => chooser.click();
  element("save-replay").onclick = () => runtime.ask("send_recording");
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    play(event.dataTransfer?.files);
  });
}

function toggleMute() {
  speaker.isMuted = !speaker.isMuted;
  element("mute").setAttribute("aria-pressed", String(speaker.isMuted));
}

function listenToPlayer() {
  listenToKeyboard(controls, { mute: toggleMute, fullscreen: toggleFullscreen });
  listenToTouches(controls);
  element("pause").onclick = () => controls.tap(PAUSE);
  element("mute").onclick = toggleMute;
  element("fullscreen").onclick = toggleFullscreen;
  element("fullscreen").hidden = !document.fullscreenEnabled;
  // Browsers differ in which of these they count as a gesture.
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"]) {
    addEventListener(type, () => speaker.wake(), { capture: true });
  }
  // Enter and Space would go on pressing a button that was clicked.
  addEventListener("click", ({ detail: clicks }) => {
    if (clicks > 0 && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  const showFocus = () => document.body.classList.toggle("unfocused", !document.hasFocus());
  addEventListener("focus", showFocus);
  addEventListener("blur", showFocus);
  showFocus();
}

listenToPlayer();
powerOn().then((runtime) => {
  offerReplays(runtime);
  keepTicking(runtime);
}, giveUp);
