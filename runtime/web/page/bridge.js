// Bytes between JavaScript and an instance of the runtime. `bridge.rs` has the other side.

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {Uint8Array | string} Part */
/** @typedef {Record<string, (...values: number[]) => number>} Functions */
/** @typedef {{ functions: Functions, memory: WebAssembly.Memory }} Instance */

const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** @param {Uint8Array} bytes */
export const textOf = (bytes) => decoder.decode(bytes);

/** @param {WebAssembly.Instance} instance @returns {Instance} */
export function partsOf({ exports }) {
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  return { functions: /** @type {Functions} */ (exports), memory };
}

/** Wasm passes addresses as signed numbers.
 * @param {Instance} owner @param {number} address @param {number} length */
export function bytesOf(owner, address, length) {
  return new Uint8Array(owner.memory.buffer, address >>> 0, length);
}

/** @param {Instance} runtime @param {Part[]} parts */
export function addParts(runtime, parts) {
  for (const part of parts) {
    const bytes = typeof part === "string" ? encoder.encode(part) : part;
    bytesOf(runtime, runtime.functions.add_part(bytes.length), bytes.length).set(bytes);
  }
}

/** The imports through which a runtime reports.
 * @param {() => Instance} runtime @param {(kind: string, bytes: Bytes) => void} hear */
export function reportingTo(runtime, hear) {
  /** @type {(...values: number[]) => void} */
  const post = (kindAddress, kindLength, address, length) => {
    const kind = textOf(bytesOf(runtime(), kindAddress, kindLength));
    hear(kind, bytesOf(runtime(), address, length).slice());
  };
  return { post };
}
