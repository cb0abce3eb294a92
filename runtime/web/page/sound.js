import { element, onPress, say } from "./dom.js";
import { Speaker } from "./speaker.js";

const LOUDEST = 10;
/** Every game on a site shares it. */
const SOUND_KEY = "recre8-sound";
const SOUND_VERSION = 1;

/** The speaker, with the volume and the mute that the player last chose. */
export class Sound {
  #speaker = new Speaker();
  #slider = /** @type {HTMLInputElement} */ (element("volume"));
  #volume = LOUDEST;
  #isMuted = false;

  constructor() {
    try {
      const { version, volume, isMuted } = JSON.parse(localStorage.getItem(SOUND_KEY) ?? "{}");
      if (version === SOUND_VERSION) this.#apply(Number(volume) || 0, isMuted === true);
    } catch {
      // The sound then starts as it does on a first visit.
    }
    onPress("mute", () => this.toggleMute());
    this.#slider.oninput = () => this.#choose(this.#slider.valueAsNumber, false);
    // Browsers differ in which of these they count as a gesture.
    for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"]) {
      addEventListener(type, () => this.#speaker.wake(), { capture: true });
    }
  }

  /** @param {Int16Array} samples */
  play(samples) {
    this.#speaker.play(samples);
    if (this.#speaker.isAwake || this.#speaker.gain === 0) element("needs-key").hidden = true;
    else if (samples.some((sample) => sample !== 0)) element("needs-key").hidden = false;
  }

  toggleMute() {
    this.#choose(this.#volume, !this.#isMuted);
  }

  /** @param {number} steps */
  turnUp(steps) {
    this.#choose(this.#volume + steps, false);
    this.sayVolume();
  }

  sayVolume() {
    say(this.#isMuted ? "Muted" : `Volume ${this.#volume} of ${LOUDEST}`);
  }

  /** @param {number} volume @param {boolean} isMuted */
  #choose(volume, isMuted) {
    this.#apply(volume, isMuted);
    try {
      const choice = { version: SOUND_VERSION, volume: this.#volume, isMuted };
      localStorage.setItem(SOUND_KEY, JSON.stringify(choice));
    } catch {
      // The choice then lasts until the page closes.
    }
  }

  /** @param {number} volume @param {boolean} isMuted */
  #apply(volume, isMuted) {
    [this.#volume, this.#isMuted] = [Math.max(0, Math.min(volume, LOUDEST)), isMuted];
    // Squared, so that the steps sound about even.
    this.#speaker.gain = isMuted ? 0 : (this.#volume / LOUDEST) ** 2;
    this.#slider.valueAsNumber = this.#volume;
    element("mute").setAttribute("aria-pressed", String(isMuted));
  }
}
