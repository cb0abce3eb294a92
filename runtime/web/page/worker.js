// The worker: it joins the runtime to the cart, and passes messages between the runtime and the page.
// It is joined into a classic script, because a page on `file://` can't start a module worker.

import { addParts, bytesOf, partsOf, reportingTo } from "./bridge.js";

/** @type {import("./bridge.js").Instance} */
let runtime;
/** @type {import("./bridge.js").Instance} */
let cart;
/** @type {WebAssembly.Module} */
let cartModule;

/** Returns whether the cart finished. Its trap ends here, short of the runtime's frames.
 * @param {() => void} run */
function runCart(run) {
  try {
    run();
    return true;
  } catch (error) {
    // The browser's stack can run out in the middle of a host call, so the runtime is given up.
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    addParts(runtime, [error.message]);
    return false;
  }
}

/** @type {Record<string, (...values: number[]) => unknown>} */
const services = {
  boot_cart: () =>
    runCart(() => {
      const calls = Object.entries(runtime.functions).filter(([name]) => name.startsWith("host_"));
      // The export has each loop check in now and then. WebKit can end this worker only in a call like this.
      const page = { check_in: () => void JSON.parse("[0]") };
      const imports = { recre8_v1: Object.fromEntries(calls), page };
      cart = partsOf(new WebAssembly.Instance(cartModule, imports));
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
      addParts(runtime, data.parts);
      runtime.functions[data.request]();
    } else {
      const bridge = reportingTo(
        () => runtime,
        (kind, bytes) => postMessage({ kind, bytes }),
      );
      const module = new WebAssembly.Module(data.runtime);
      runtime = partsOf(new WebAssembly.Instance(module, { bridge, worker: services }));
      cartModule = new WebAssembly.Module(data.cart);
    }
  } catch (error) {
    // Rust's frames were cut short, so this instance is never entered again.
    self.onmessage = null;
    postMessage({ kind: "lost", bytes: new TextEncoder().encode(String(error)) });
  }
};
