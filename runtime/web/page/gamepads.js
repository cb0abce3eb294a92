/** @typedef {{ index: number, id: string }} PadName */

/** Passes on what each game pad holds. A browser has no events for that. */
export class Gamepads {
  /** @type {PadName[]} */
  #known = [];

  /** @param {import("./front.js").Front} front */
  poll(front) {
    const pads = pluggedInPads();
    /** @param {PadName[]} some @param {PadName[]} others */
    const without = (some, others) =>
      some.filter((pad) => !others.some(({ index, id }) => index === pad.index && id === pad.id));
    for (const { id, index } of without(this.#known, pads))
      front.tell("plug_pad", id, index, false);
    for (const { id, index } of without(pads, this.#known)) front.tell("plug_pad", id, index, true);
    this.#known = pads.map(({ index, id }) => ({ index, id }));

    for (const { id, index, buttons, axes, mapping } of pads) {
      const pressed = buttons
        .slice(0, 16)
        .reduce((bits, button, n) => bits | (+button.pressed << n), 0);
      // Linux gives the d-pad of a pad that the browser doesn't know as the last two of eight axes.
      const hat = mapping !== "standard" && axes.length === 8 ? axes.slice(6) : [0, 0];
      front.tell("set_pad", id, index, pressed, axes[0] ?? 0, axes[1] ?? 0, ...hat);
    }
  }
}

function pluggedInPads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // An iframe may be refused them.
    return [];
  }
}
