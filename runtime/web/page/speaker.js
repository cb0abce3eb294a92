const SAMPLE_RATE = 22_050;
/** How far ahead of the device the sound is kept, in samples: 60 ms. */
const LEAD = 1323;
/** Further ahead than this, a tick's sound is dropped. */
const LONGEST_LEAD = 4 * LEAD;
/** Nearer than this, a tick's sound might start late and overlap the next. */
const SHORTEST_LEAD = 128;

/** Plays each tick's samples where the last tick's end. */
export class Speaker {
  /** From 0 to 1. */
  gain = 1;
  /** @type {AudioContext | undefined} */
  #context;
  /** Where the queued sound ends, in samples of the context's time. */
  #end = 0;
  /** The lead, smoothed, since the device's clock moves in steps. */
  #usualLead = LEAD;

  /** Browsers allow this only after a gesture, and may suspend the sound again at any time. */
  wake() {
    try {
      // Otherwise an iPhone whose ringer is off plays nothing.
      if ("audioSession" in navigator)
        Object.assign(Object(navigator.audioSession), { type: "playback" });
      // At the console's own rate the pieces join exactly, and the browser converts the whole.
      this.#context ??= new AudioContext({ sampleRate: SAMPLE_RATE });
      if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    } catch {
      // The game plays on in silence.
    }
  }

  get isAwake() {
    return this.#context?.state === "running";
  }

  /** @param {Int16Array} samples */
  play(samples) {
    const context = this.#context;
    if (context?.state !== "running" || this.gain === 0 || samples.length === 0) return;
    const now = Math.round(context.currentTime * SAMPLE_RATE);
    if (this.#end - now > LONGEST_LEAD) return;
    if (this.#end - now < SHORTEST_LEAD) this.#end = now + LEAD;

    // The two clocks drift apart. One sample more or less in a tick makes that up unheard.
    this.#usualLead += (this.#end - now - this.#usualLead) / 60;
    const error = LEAD - this.#usualLead;
    const length = samples.length + (Math.abs(error) > LEAD / 4 ? Math.sign(error) : 0);
    const buffer = context.createBuffer(1, length, SAMPLE_RATE);
    const levels = buffer.getChannelData(0);
    for (let at = 0; at < length; at++)
      levels[at] = (this.gain * samples[Math.min(at, samples.length - 1)]) / 32768;

    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#end / SAMPLE_RATE);
    this.#end += length;
  }
}
