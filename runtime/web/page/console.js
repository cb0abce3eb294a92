/** The watchdog counts its own checks and not the time, so a computer's sleep is not taken for a hang. */
const CHECK_MILLISECONDS = 250;
const CHECKS_BEFORE_STOPPING = 12;

/** What a worker is told once, and so what the next must be told again. */
const SETTINGS = ["name_cart", "set_help"];

/** @typedef {import("./bridge.js").Bytes} ConsoleBytes */
/** @typedef {"name_cart" | "set_help" | "power_on" | "tick" | "pause" | "send_recording"
 *   | "play_replay" | "recover"} RequestName */
/** @typedef {"picture" | "samples" | "save" | "own_game" | "playback" | "playback_over" | "reset"
 *   | "recording" | "crash_recording" | "log" | "crash" | "notice" | "power_on" | "input"
 *   | "mode" | "replaced" | "lost"} Report */
/** @typedef {{ worker: string, runtime: ConsoleBytes, cart: ConsoleBytes }} Code */

/** The console in its worker. A worker that hangs or throws is replaced, and the next shows why. */
export class WorkerConsole {
  /** Whether a picture is still to come. */
  isBusy = true;
  /** `lost` hears only of what can't be recovered, and `replaced` of the rest.
   * @type {Partial<Record<Report, (bytes: ConsoleBytes) => void>>} */
  on = {};
  #code;
  #worker;
  /** @type {Map<RequestName, import("./bridge.js").Part[]>} */
  #settings = new Map();
  /** What the next worker would need to know. There is none until this one has run the cart.
   * @type {{ start: ConsoleBytes, inputs: number[] } | undefined} */
  #journal;
  #save = new Uint8Array();
  #owesRecording = false;
  #isInCart = false;
  #silentChecks = 0;

  /** @param {Code} code */
  constructor(code) {
    this.#code = code;
    this.#worker = this.#startWorker();
    setInterval(() => {
      if (this.#isInCart && ++this.#silentChecks > CHECKS_BEFORE_STOPPING) this.#recover();
    }, CHECK_MILLISECONDS);
  }

  /** @param {RequestName} request @param {import("./bridge.js").Part[]} parts */
  tell(request, ...parts) {
    this.isBusy ||= request === "tick";
    this.#owesRecording ||= request === "send_recording";
    if (SETTINGS.includes(request)) this.#settings.set(request, parts);
    this.#worker.postMessage({ request, parts });
  }

  #startWorker() {
    const { worker: url, runtime, cart } = this.#code;
    const worker = new Worker(url);
    worker.onmessage = ({ data }) => this.#hear(data.kind, data.bytes);
    worker.onerror = () => this.#recover(new TextEncoder().encode("its worker failed"));
    worker.postMessage({ runtime, cart });
    return worker;
  }

  /** @param {Report} kind @param {ConsoleBytes} bytes */
  #hear(kind, bytes) {
    this.#isInCart = kind === "power_on" || kind === "input";
    this.#silentChecks = 0;
    if (kind === "power_on") this.#journal = { start: bytes, inputs: [] };
    if (kind === "input") this.#journal?.inputs.push(...bytes);
    if (kind === "save") this.#save = bytes;
    if (kind === "picture") this.isBusy = false;
    if (kind === "recording") this.#owesRecording = false;
    if (kind === "lost") this.#recover(bytes);
    else this.on[kind]?.(bytes);
  }

  #recover(thrown = new Uint8Array()) {
    const journal = this.#journal;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    [this.#journal, this.#isInCart, this.isBusy] = [undefined, false, true];
    if (!journal) return this.on.lost?.(thrown);

    this.#worker = this.#startWorker();
    for (const [request, parts] of [...this.#settings]) this.tell(request, ...parts);
    this.tell("recover", journal.start, Uint8Array.from(journal.inputs), this.#save, thrown);
    if (this.#owesRecording) this.tell("send_recording");
    this.on.replaced?.(thrown);
  }
}
