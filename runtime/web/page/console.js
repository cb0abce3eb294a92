/** The watchdog counts its own checks and not the time, so a computer's sleep is not taken for a hang. */
const CHECK_MILLISECONDS = 250;
const CHECKS_BEFORE_STOPPING = 12;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {"power_on" | "tick" | "send_recording" | "play_replay" | "recover"} RequestName */
/** @typedef {"picture" | "samples" | "save" | "playback" | "recording" | "log" | "crash" | "notice"
 *   | "power_on" | "input" | "lost"} Report */
/** @typedef {Partial<Record<Report, (bytes: Bytes) => void>>} Listeners */
/** @typedef {{ worker: string, runtime: Bytes, cart: Bytes }} Code */

/** The runtime in its worker. A worker that hangs or throws is replaced, and the next shows why. */
export class Runtime {
  /** Whether a picture is still to come. */
  isBusy = true;
  #code;
  #listeners;
  #worker;
  /** What the next worker would need to know. There is none until this one has run the cart.
   * @type {{ start: Bytes, inputs: number[] } | undefined} */
  #journal;
  #save = new Uint8Array();
  #isInCart = false;
  #silentChecks = 0;

  /** @param {Code} code @param {Listeners} listeners `lost` hears only of what can't be recovered. */
  constructor(code, listeners) {
    this.#code = code;
    this.#listeners = listeners;
    this.#worker = this.#startWorker();
    setInterval(() => {
      if (this.#isInCart && ++this.#silentChecks > CHECKS_BEFORE_STOPPING) this.#recover();
    }, CHECK_MILLISECONDS);
  }

  /** @param {RequestName} request @param {(Uint8Array | string)[]} parts */
  ask(request, ...parts) {
    this.isBusy ||= request === "tick";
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

  /** @param {Report} kind @param {Bytes} bytes */
  #hear(kind, bytes) {
    this.#isInCart = kind === "power_on" || kind === "input";
    this.#silentChecks = 0;
    if (kind === "power_on") this.#journal = { start: bytes, inputs: [] };
    if (kind === "input") this.#journal?.inputs.push(new Int32Array(bytes.buffer)[0]);
    if (kind === "save") this.#save = bytes;
    if (kind === "picture") this.isBusy = false;
    if (kind === "lost") this.#recover(bytes);
    else this.#listeners[kind]?.(bytes);
  }

  #recover(thrown = new Uint8Array()) {
    const journal = this.#journal;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    [this.#journal, this.#isInCart, this.isBusy] = [undefined, false, true];
    if (journal) {
      const inputs = new Uint8Array(Int32Array.from(journal.inputs).buffer);
      this.#worker = this.#startWorker();
      this.ask("recover", journal.start, inputs, this.#save, thrown);
    } else {
      this.#listeners.lost?.(thrown);
    }
  }
}
