import { BUTTON, CONTROLS_A_PLAYER, PAUSE, PLAYERS, START } from "./controls.js";

/** How far an axis must lean to press a direction, and how far back to release it. */
const PRESS_AT = 0.4;
const RELEASE_AT = 0.3;
/** For each of our buttons in turn, its number in the standard mapping. */
const PAD_BUTTONS = [14, 15, 12, 13, 0, 1, 2, 3];
const SELECT_BUTTON = 8;
const START_BUTTON = 9;

/** @typedef {{ index: number, id: string, isPluggedIn: boolean, leans: number[] }} Slot */

/** Game pads: which player each one is, and what it holds. */
export class Gamepads {
  /** The pad that each player has, or had last.
   * @type {Slot[]} */
  #slots = Array.from({ length: PLAYERS }, () => ({
    index: -1,
    id: "",
    isPluggedIn: false,
    leans: [],
  }));

  /** @param {import("./controls.js").Controls} controls */
  poll(controls, pads = pluggedInPads()) {
    /** @param {Slot} slot @param {Gamepad} pad */
    const owns = (slot, pad) => slot.index === pad.index && slot.id === pad.id;
    for (const slot of this.#slots) slot.isPluggedIn = pads.some((pad) => owns(slot, pad));
    for (const pad of pads.filter((pad) => !this.#slots.some((slot) => owns(slot, pad)))) {
      const free = this.#slots.filter((slot) => !slot.isPluggedIn);
      const slot = free.find(({ id }) => id === pad.id) ?? free.at(0);
      if (slot) Object.assign(slot, { index: pad.index, id: pad.id, isPluggedIn: true });
    }
    this.#slots.forEach((slot, player) => {
      const pad = pads.find((pad) => owns(slot, pad));
      slot.leans = pad ? leansOf(pad, slot.leans) : [];
      controls.hold(`pad ${player}`, pad ? heldOn(pad, slot.leans, player) : []);
    });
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

/** @param {Gamepad} pad @param {number[]} before */
function leansOf({ axes, mapping }, before) {
  // Linux gives the d-pad of a pad that the browser doesn't know as the last two of eight axes.
  const pairs = mapping !== "standard" && axes.length === 8 ? [0, 6] : [0];
  const { left, right, up, down } = BUTTON;
  return [left, right, up, down].filter((direction) => {
    const axis = direction === left || direction === right ? 0 : 1;
    const sign = direction === left || direction === up ? -1 : 1;
    const threshold = before.includes(direction) ? RELEASE_AT : PRESS_AT;
    return pairs.some((pair) => sign * axes[pair + axis] > threshold);
  });
}

/** @param {Gamepad} pad @param {number[]} leans @param {number} player */
function heldOn({ buttons }, leans, player) {
  const pressed = PAD_BUTTONS.flatMap((number, button) => (buttons[number]?.pressed ? button : []));
  const held = [...pressed, ...leans].map((button) => CONTROLS_A_PLAYER * player + button);
  if (buttons[SELECT_BUTTON]?.pressed) held.push(PAUSE);
  if (buttons[START_BUTTON]?.pressed) held.push(START);
  return held;
}
