import { download, element, offerToOpen } from "./dom.js";

/** One byte past the limit is enough for the runtime to refuse a file. */
const REPLAY_BYTES_READ = (64 << 20) + 1;

/** Lets a player download their play, and play a file. Returns whether the game is one from a file.
 * @param {import("./console.js").WorkerConsole} machine @param {string} stem
 * @param {() => void} restart Begins a game of the player's own. */
export function offerReplays(machine, stem, restart) {
  const play = offerToOpen("open-replay", "replay-file", REPLAY_BYTES_READ, (name, file) =>
    machine.tell("play_replay", name, file),
  );
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    play(event.dataTransfer?.files);
  });
  element("save-replay").onclick = () => machine.tell("send_recording");
  machine.on.recording = (replay) => download(`${stem}.replay`, replay);
  machine.on.crash_recording = (replay) => {
    element("crashed").hidden = element("download-crash").hidden = false;
    const save = () => download(`${stem}-crash.replay`, replay);
    element("download-crash").onclick = element("download-crashed").onclick = save;
  };

  let isReplay = false;
  /** @param {string} [state] What to say of the replay, or nothing in the player's own game. */
  const show = (state) => {
    isReplay = state !== undefined;
    element("replaying").hidden = !isReplay;
    element("replay-state").textContent = state ?? "";
  };
  machine.on.own_game = () => show();
  machine.on.playback = () => show("Playing a replay. Nothing is saved.");
  machine.on.playback_over = () => show("Playing on from a replay. Nothing is saved.");
  machine.on.reset = () => isReplay && restart();
  element("stop-replay").onclick = restart;
  return () => isReplay;
}
