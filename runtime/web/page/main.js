import { textOf } from "./bridge.js";
import { WorkerConsole } from "./console.js";
import { element, onPress, say } from "./dom.js";
import { keepWaking } from "./frames.js";
import { Front } from "./front.js";
import { Gamepads } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToPointer } from "./pointer.js";
import { offerReplays } from "./replays.js";
import { Saves } from "./saves.js";
import { Display, offerFullscreen } from "./screen.js";
import { Sound } from "./sound.js";
import { listenToTouches } from "./touch.js";
import { listenToTyping } from "./typing.js";

/** The words of the worker's `mode` report, which are classes of the body while they hold. */
const MODES = ["pointer", "typing", "own-cursor", "no-pad"];

/** @param {string} id */
async function unpack(id) {
  const gzip = Uint8Array.from(atob(element(id).textContent ?? ""), (sign) => sign.charCodeAt(0));
  const wasm = new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(wasm).arrayBuffer());
}

/** @param {unknown} cause */
function giveUp(cause) {
  say(`This browser can't run the game (${cause}). Try a current Chrome, Firefox or Safari.`, true);
}

/** @param {Front} front @param {WorkerConsole} machine */
function startGame(front, machine) {
  const { id = "", title = "", author = "", stem = "" } = element("cart").dataset;
  const restart = () => {
    const seed = crypto.getRandomValues(new Uint8Array(8));
    machine.tell("power_on", seed, front.ask("get_save") ?? "");
  };
  const saves = new Saves(front, stem, restart);
  const isReplay = offerReplays(machine, stem, restart);
  machine.on.save = (save) => isReplay() || saves.set(save);
  machine.on.log = (line) => console.log("%s", textOf(line));
  machine.on.crash = (crash) => console.error("%s", textOf(crash));
  machine.on.notice = (notice) => say(textOf(notice));
  machine.on.lost = (cause) => giveUp(textOf(cause));
  front.on.notice = (notice) =>
    say(`${textOf(notice).replace(/^./, (first) => first.toUpperCase())}.`);

  front.tell("open_save", id, title, author);
  machine.tell("name_cart", id, title);
  restart();
}

/** @param {Front} front @param {WorkerConsole} machine */
function listenToPlayer(front, machine) {
  front.tell("open_devices", navigator.language);
  listenToKeyboard(front);
  listenToTouches(front);
  listenToPointer(front);
  onPress("pause", () => front.tell("tap_pause"));
  const pause = () => {
    // An Escape that is still to come would close the menu again.
    front.tell("forget_taps");
    machine.tell("pause");
  };
  front.on.fullscreen = offerFullscreen(pause);
  offerMenu(front, pause);
  // Enter and Space would go on pressing a button that was clicked.
  addEventListener("click", ({ detail: clicks }) => {
    if (clicks > 0 && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  // Its click listener must run after the one above, to give the typing field its focus back.
  const followTyping = listenToTyping(front);
  machine.on.mode = (report) => {
    const words = textOf(report).split(" ");
    for (const mode of MODES) document.body.classList.toggle(mode, words.includes(mode));
    followTyping();
  };
  for (const button of document.querySelectorAll(".dismiss")) {
    button.addEventListener("click", () => button.parentElement?.setAttribute("hidden", ""));
  }
}

/** @param {Front} front @param {() => void} pause */
function offerMenu(front, pause) {
  const menu = element("menu");
  /** @param {boolean} isOpen */
  const show = (isOpen) => {
    menu.hidden = !isOpen;
    element("more").setAttribute("aria-expanded", String(isOpen));
  };
  element("more").onclick = () => {
    element("download-kept").hidden = !front.ask("export_kept_save");
    if (menu.hidden) pause();
    show(menu.hidden);
  };
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && !target.closest("#more, label")) show(false);
  });
  // The pad and the Pause button swallow a finger's click.
  addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element && !target.closest("#more, #menu")) show(false);
  });
  addEventListener("keydown", ({ defaultPrevented: isForGame }) => isForGame && show(false));
}

/** @param {Front} front @param {WorkerConsole} machine */
function showAndSound(front, machine) {
  const [display, sound] = [new Display(), new Sound()];
  machine.on.picture = (rgba) => display.show(rgba);
  machine.on.samples = (bytes) => sound.play(new Int16Array(bytes.buffer));
  front.on.mute = () => {
    sound.toggleMute();
    sound.sayVolume();
  };
  front.on.volume_down = () => sound.turnUp(-1);
  front.on.volume_up = () => sound.turnUp(1);
  const showFocus = () => document.body.classList.toggle("unfocused", !document.hasFocus());
  addEventListener("focus", showFocus);
  addEventListener("blur", showFocus);
  showFocus();
}

/** @param {Front} front @param {WorkerConsole} machine */
function keepTicking(front, machine) {
  const gamepads = new Gamepads();
  let wasReplaced = false;
  front.on.help = (help) => machine.tell("set_help", help);
  front.on.ticks = (ticks) => machine.tell("tick", ticks);
  machine.on.replaced = () => {
    wasReplaced = true;
  };
  document.addEventListener("visibilitychange", () => front.tell("stop_clock"));
  keepWaking((now) => {
    gamepads.poll(front);
    if (document.hidden || machine.isBusy) return;
    // What was pressed during a hang would hide its error screen.
    if (wasReplaced) front.tell("forget_taps");
    wasReplaced = false;
    front.tell("take_ticks", now);
  });
}

async function start() {
  const script = new Blob([element("worker").textContent ?? ""], { type: "text/javascript" });
  const [runtime, cart] = await Promise.all([unpack("runtime"), unpack("cart")]);
  const front = await Front.start(runtime);
  const machine = new WorkerConsole({ worker: URL.createObjectURL(script), runtime, cart });
  listenToPlayer(front, machine);
  showAndSound(front, machine);
  startGame(front, machine);
  keepTicking(front, machine);
}

start().catch(giveUp);
