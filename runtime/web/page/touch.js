import { element } from "./dom.js";

/** The middle of the d-pad holds nothing, out to this share of its radius. */
const DEAD_ZONE = 0.18;
/** A diagonal takes 37 of each 90 degrees, since straight lines are wanted more often. */
const DIAGONAL_SLOPE = 0.5;
/** A button reaches this many of its radii, so that a thumb between two holds both. */
const BUTTON_REACH = 1.5;

const BUTTON_NAMES = /** @type {const} */ (["left", "right", "up", "down", "a", "b", "x", "y"]);

/** @typedef {(typeof BUTTON_NAMES)[number]} ButtonName */

/** Where a finger is, in radii from the middle of `target`.
 * @param {PointerEvent} finger @param {Element} target */
function offsetFrom({ clientX, clientY }, target) {
  const { left, top, width, height } = target.getBoundingClientRect();
  return [(2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / height - 1];
}

/** @param {PointerEvent} finger @returns {ButtonName[]} */
function directionsUnder(finger) {
  const [x, y] = offsetFrom(finger, element("cross"));
  /** @type {ButtonName[]} */
  const names = [];
  if (Math.hypot(x, y) < DEAD_ZONE) return names;
  if (Math.abs(x) > DIAGONAL_SLOPE * Math.abs(y)) names.push(x < 0 ? "left" : "right");
  if (Math.abs(y) > DIAGONAL_SLOPE * Math.abs(x)) names.push(y < 0 ? "up" : "down");
  return names;
}

/** @param {PointerEvent} finger @returns {ButtonName[]} */
function buttonsUnder(finger) {
  return /** @type {ButtonName[]} */ (["a", "b", "x", "y"]).filter(
    (name) => Math.hypot(...offsetFrom(finger, element(name))) < BUTTON_REACH,
  );
}

/** The pad on the screen. A finger stays with the half where it came down, and may slide about.
 * @param {import("./front.js").Front} front */
export function listenToTouches(front) {
  /** @type {Map<number, ButtonName[]>} */
  const fingers = new Map();
  /** @param {PointerEvent} finger @param {ButtonName[]} [names] None once it has lifted. */
  const update = ({ pointerId }, names) => {
    if (names) fingers.set(pointerId, names);
    else fingers.delete(pointerId);
    /** @type {string[]} */
    const held = [...fingers.values()].flat();
    front.tell("set_touches", held.join(" "));
    for (const name of BUTTON_NAMES) element(name).classList.toggle("held", held.includes(name));
  };

  for (const [id, under] of Object.entries({ dpad: directionsUnder, buttons: buttonsUnder })) {
    const half = element(id);
    half.onpointerdown = (finger) => {
      half.setPointerCapture(finger.pointerId);
      update(finger, under(finger));
    };
    half.onpointermove = (finger) => {
      if (fingers.has(finger.pointerId)) update(finger, under(finger));
    };
    half.onpointerup = half.onpointercancel = (finger) => update(finger);
    // A long press would open a menu, and in Safari a quick second tap would zoom.
    for (const type of ["contextmenu", "touchend"]) {
      half.addEventListener(type, (event) => event.cancelable && event.preventDefault());
    }
  }

  const showPad = () => {
    document.body.classList.add("touch");
    front.tell("set_touches", [...fingers.values()].flat().join(" "));
  };
  if (matchMedia("(pointer: coarse)").matches) showPad();
  element("stage").onpointerdown = ({ pointerType }) => {
    if (pointerType === "touch") showPad();
  };
}
