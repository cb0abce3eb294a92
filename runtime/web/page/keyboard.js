import { PAUSE, START } from "./controls.js";

/** By their places, whatever the layout prints on them; in the order of the controls. */
const PLAYER_KEYS = [
  ...["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "KeyZ", "KeyX", "KeyC", "KeyV"],
  ...["KeyS", "KeyF", "KeyE", "KeyD", "KeyG", "KeyH", "KeyJ", "KeyK"],
];
const KEYS = new Map([
  ...PLAYER_KEYS.map((code, control) => /** @type {const} */ ([code, control])),
  ["Escape", PAUSE],
  ["KeyP", PAUSE],
  ["Enter", START],
]);

/** @param {import("./controls.js").Controls} controls
 * @param {{ mute: () => void, fullscreen: () => void }} toggles */
export function listenToKeyboard(controls, toggles) {
  addEventListener("keydown", (event) => {
    const { code } = event;
    const worksAButton = event.target instanceof HTMLButtonElement && /^(Enter|Space)$/.test(code);
    if (event.ctrlKey || event.metaKey || worksAButton) return;

    const control = KEYS.get(code);
    let act;
    if (event.altKey) act = code === "Enter" ? toggles.fullscreen : undefined;
    else if (control !== undefined) act = () => controls.hold(code, [control]);
    else if (code === "KeyM") act = toggles.mute;
    // Space does nothing, but players try it, and it would scroll the page around an iframe.
    if (act || code === "Space") event.preventDefault();
    if (!event.repeat) act?.();
  });
  addEventListener("keyup", ({ code, key }) => {
    // macOS sends no keyup for a key that was let go while Command was down.
    if (key === "Meta") controls.releaseAll();
    else controls.hold(code, []);
  });
  addEventListener("blur", () => controls.releaseAll());
}
