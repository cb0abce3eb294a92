import { addParts, partsOf, reportingTo } from "./bridge.js";

/** @typedef {"help" | "legend" | "ticks" | "mute" | "volume_down" | "volume_up" | "fullscreen"
 *   | "notice" | "saved" | "not_saved" | "read_item" | "write_item"} FrontReport */
/** @typedef {import("./bridge.js").Bytes} FrontBytes */

/** The instance of the runtime that stays in the page. It decides what keys, pads and the clock mean, and
 * what is stored. The files under `src/front/` list its requests. */
export class Front {
  /** A listener may answer with parts. It must make no request.
   * @type {Partial<Record<FrontReport, (bytes: FrontBytes) => unknown>>} */
  on = {};
  /** @type {FrontBytes | undefined} */
  #answer;
  #runtime = /** @type {import("./bridge.js").Instance} */ ({});

  /** @param {FrontBytes} wasm */
  static async start(wasm) {
    const front = new Front();
    const module = await WebAssembly.compile(wasm);
    const bridge = reportingTo(
      () => front.#runtime,
      (kind, bytes) => front.#hear(kind, bytes),
    );
    // It runs no cart, so it never calls these.
    const unused = WebAssembly.Module.imports(module).map(({ name }) => [name, () => 0]);
    const worker = Object.fromEntries(unused);
    front.#runtime = partsOf(await WebAssembly.instantiate(module, { bridge, worker }));
    return front;
  }

  /** Numbers and booleans are the request's arguments, and the other values are its parts.
   * @param {string} request @param {(import("./bridge.js").Part | number | boolean)[]} values */
  tell(request, ...values) {
    const parts = values.filter((value) => typeof value === "string" || typeof value === "object");
    const numbers = values.filter(
      (value) => typeof value === "number" || typeof value === "boolean",
    );
    addParts(this.#runtime, parts);
    return Boolean(this.#runtime.functions[request](...numbers.map(Number)));
  }

  /** Like `tell`, for a request that may answer with bytes.
   * @param {string} request @param {import("./bridge.js").Part[]} parts
   * @returns {FrontBytes | undefined} */
  ask(request, ...parts) {
    this.#answer = undefined;
    this.tell(request, ...parts);
    return this.#answer;
  }

  /** @param {string} kind @param {FrontBytes} bytes */
  #hear(kind, bytes) {
    if (kind === "answer") this.#answer = bytes;
    const parts = this.on[/** @type {FrontReport} */ (kind)]?.(bytes);
    if (Array.isArray(parts)) addParts(this.#runtime, parts);
  }
}
