import { element, wants } from "./dom.js";
import { SIDE } from "./screen.js";

/** How far a wheel scrolls for one notch, in each of its units: pixels, lines and pages. */
const NOTCH = [100, 3, 1];

/** The mouse over the picture, or the first finger on it.
 * @param {import("./front.js").Front} front */
export function listenToPointer(front) {
  const screen = element("screen");
  /** The one that is pressing, and its buttons.
   * @type {{ id: number, buttons: number } | undefined} */
  let pressing;

  /** A second button comes as a move, so this looks at `buttons` whatever the event is.
   * @param {PointerEvent} event */
  const pass = ({ type, pointerId: id, clientX, clientY, buttons }) => {
    if (pressing && pressing.id !== id) return;
    // A drag that began elsewhere on the page is no click.
    const held = pressing || type === "pointerdown" ? buttons : 0;
    const { left, top, width } = screen.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map((offset) => (offset * SIDE) / width);
    front.tell("set_pointer", x, y, held ^ (pressing?.buttons ?? 0), held);
    pressing = held ? { id, buttons: held } : undefined;
  };
  screen.onpointerdown = (event) => {
    screen.setPointerCapture(event.pointerId);
    pass(event);
  };
  screen.onpointermove = screen.onpointerup = pass;
  screen.onpointerleave = screen.onpointercancel = ({ pointerId }) => {
    if (pressing && pressing.id !== pointerId) return;
    pressing = undefined;
    front.tell("remove_pointer");
  };

  /** A game that has no use for these leaves them to the page around it.
   * @param {Event} event */
  const keepFromBrowser = (event) => {
    if (wants("pointer") && event.cancelable) event.preventDefault();
  };
  screen.oncontextmenu = keepFromBrowser;
  // The middle button would start the browser's own scrolling.
  screen.onmousedown = (event) => {
    if (event.button === 1) keepFromBrowser(event);
  };
  /** @param {WheelEvent} event */
  const scroll = (event) => {
    if (event.ctrlKey) return;
    keepFromBrowser(event);
    // Firefox gives lines only if this is read first. Some browsers make a notch 120 pixels.
    const notch = NOTCH[event.deltaMode];
    const notches = -event.deltaY / notch;
    front.tell("scroll", Math.abs(notches) > 1 ? Math.round(notches) : notches);
  };
  screen.addEventListener("wheel", scroll, { passive: false });
}
