// The worker: it joins the runtime to the cart, and passes messages between the runtime and the page.
// It is a classic script, because a page on `file://` can't start a module worker.

/** @typedef {Record<string, (...values: number[]) => number>} Functions */
/** @typedef {{ functions: Functions, memory: WebAssembly.Memory }} Instance */

/** @type {Instance} */
let runtime;
/** @type {Instance} */
let cart;
/** @type {WebAssembly.Module} */
let cartModule;

/** @param {WebAssembly.Module} module @param {WebAssembly.Imports} imports @returns {Instance} */
function instantiate(module, imports) {
  const { exports } = new WebAssembly.Instance(module, imports);
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  return { functions: /** @type {Functions} */ (exports), memory };
}

/** Wasm passes addresses as signed numbers.
 * @param {Instance} owner @param {number} address @param {number} length */
function bytesOf(owner, address, length) {
  return new Uint8Array(owner.memory.buffer, address >>> 0, length);
}

/** @param {Uint8Array | string} part */
function addPart(part) {
  const bytes = typeof part === "string" ? new TextEncoder().encode(part) : part;
  bytesOf(runtime, runtime.functions.add_part(bytes.length), bytes.length).set(bytes);
}

/** Returns whether the cart finished. Its trap ends here, short of the runtime's frames.
 * @param {() => void} run */
function runCart(run) {
  try {
    run();
    return true;
  } catch (error) {
    // The browser's stack can run out in the middle of a host call, so the runtime is given up.
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    addPart(error.message);
    return false;
  }
}

const decoder = new TextDecoder();

/** @type {Record<string, (...values: number[]) => unknown>} */
const services = {
  post(kindAddress, kindLength, address, length) {
    const kind = decoder.decode(bytesOf(runtime, kindAddress, kindLength));
    postMessage({ kind, bytes: bytesOf(runtime, address, length).slice() });
  },
  boot_cart: () =>
    runCart(() => {
      const calls = Object.entries(runtime.functions).filter(([name]) => name.startsWith("host_"));
      cart = instantiate(cartModule, { recre8_v1: Object.fromEntries(calls) });
      cart.functions.recre8_boot?.();
    }),
  tick_cart: () =>
    runCart(() => {
      cart.functions.recre8_update();
      cart.functions.recre8_draw();
    }),
  copy_from_cart(address, into, length) {
    const isInside = (address >>> 0) + length <= cart.memory.buffer.byteLength;
    if (isInside) bytesOf(runtime, into, length).set(bytesOf(cart, address, length));
    return isInside;
  },
  copy_to_cart(address, from, length) {
    bytesOf(cart, address, length).set(bytesOf(runtime, from, length));
  },
};

// The first message has the code, and the rest are requests.
self.onmessage = ({ data }) => {
  try {
    if (data.request) {
      data.parts.forEach(addPart);
      runtime.functions[data.request]();
    } else {
      runtime = instantiate(new WebAssembly.Module(data.runtime), { worker: services });
      cartModule = new WebAssembly.Module(data.cart);
    }
  } catch (error) {
    // Rust's frames were cut short, so this instance is never entered again.
    self.onmessage = null;
    postMessage({ kind: "lost", bytes: new TextEncoder().encode(String(error)) });
  }
};
