import { element, wants } from "./dom.js";

/** The field starts with this, since a Backspace in an empty one would change nothing. */
const FILLER = " ".repeat(256);

/** Typing goes into a field that can't be seen, so that dead keys, input methods, pasting and a phone's
 * keyboard all work. Each change to the field is passed on as Backspaces and new text.
 * Returns a function to call when typing may have been turned on or off.
 * @param {import("./front.js").Front} front */
export function listenToTyping(front) {
  const field = /** @type {HTMLTextAreaElement} */ (element("typing"));
  /** The field as the game knows it. */
  let passed = [...FILLER];
  let wasTyping = false;

  const pass = () => {
    const signs = [...field.value];
    const differs = passed.findIndex((sign, place) => sign !== signs[place]);
    const same = differs < 0 ? passed.length : differs;
    front.tell("type_text", "\b".repeat(passed.length - same) + signs.slice(same).join(""));
    passed = signs;
    if (signs.length === 0) refill();
  };
  const refill = () => {
    [field.value, passed] = [FILLER, [...FILLER]];
  };
  const focus = () => {
    if (!wants("typing")) return;
    field.focus({ preventScroll: true });
    field.setSelectionRange(field.value.length, field.value.length);
  };

  field.addEventListener("input", (event) => {
    // An accent waits for its letter. But a phone composes whole words, which should show as they grow.
    if (!(/** @type {InputEvent} */ (event).isComposing) || wants("touch")) pass();
  });
  field.addEventListener("compositionend", pass);
  // A phone may open its keyboard only during a tap, and only for a field that had no focus.
  addEventListener("click", focus);
  // After a Tab to one of the page's buttons, a letter is still meant for the game.
  addEventListener("keydown", ({ target, key }) => {
    if (target === document.body || /^\S$/u.test(key)) focus();
  });

  return () => {
    if (wasTyping === wants("typing")) return;
    wasTyping = !wasTyping;
    front.tell("set_typing", wasTyping);
    refill();
    if (wasTyping) focus();
    else field.blur();
  };
}
