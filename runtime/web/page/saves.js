import { textOf } from "./bridge.js";
import { download, element, offerToOpen, say } from "./dom.js";

/** A cart that saves on every tick reaches the storage only this often. */
const WRITE_MILLISECONDS = 250;
/** Far more than any save, so that the runtime refuses a larger file. */
const SAVE_BYTES_READ = 1 << 20;

/** The player's save: in `localStorage`, and as a file. The front decides what is stored. */
export class Saves {
  #front;
  #isFlushDue = false;
  #hasSaved = false;

  /** `restart` begins a game from the save as it is then.
   * @param {import("./front.js").Front} front @param {string} stem @param {() => void} restart */
  constructor(front, stem, restart) {
    this.#front = front;
    front.on.read_item = (key) => attempt(() => localStorage.getItem(textOf(key)) ?? "");
    front.on.write_item = (item) => attempt(() => writeItem(textOf(item)));
    front.on.not_saved = () => document.body.classList.add("unsaved");
    front.on.saved = () => this.#onSaved();
    addEventListener("pagehide", () => this.#flush());
    document.addEventListener("visibilitychange", () => this.#flush());

    /** @param {string} request @param {string} name */
    const downloadSave = (request, name) => {
      const file = front.ask(request);
      if (file) download(name, file);
      else say("The game has saved nothing yet.");
    };
    element("download-save").onclick = () => downloadSave("export_save", `${stem}.save`);
    element("download-unsaved").onclick = element("download-save").onclick;
    element("download-kept").onclick = () => downloadSave("export_kept_save", `${stem}-kept.save`);
    offerToOpen("restore-save", "save-file", SAVE_BYTES_READ, (name, file) => {
      this.#flush();
      const problem = front.ask("import_save", file);
      if (problem) return say(`${name} is not a save, or ${textOf(problem)}.`);
      say("The save is restored.");
      restart();
    });
  }

  /** @param {Uint8Array} save */
  set(save) {
    this.#front.tell("set_save", save);
    if (!this.#isFlushDue) setTimeout(() => this.#flush(), WRITE_MILLISECONDS);
    this.#isFlushDue = true;
  }

  #flush() {
    this.#isFlushDue = false;
    this.#front.tell("flush_save");
  }

  #onSaved() {
    document.body.classList.remove("unsaved");
    // Safari takes what an iframe stores, and forgets it when it closes.
    if (!this.#hasSaved && window !== top && navigator.vendor.startsWith("Apple")) {
      say("This browser may forget the save. To keep it, choose Download save in the ••• menu.");
    }
    this.#hasSaved = true;
  }
}

/** @param {string} item A key, a line feed and a value, which is empty to remove the key. */
function writeItem(item) {
  const [key, ...lines] = item.split("\n");
  const value = lines.join("\n");
  if (value) localStorage.setItem(key, value);
  else localStorage.removeItem(key);
  return "";
}

/** What went wrong, or nothing, and then the result.
 * @param {() => string} use */
function attempt(use) {
  try {
    return ["", use()];
  } catch (error) {
    return [String(error), ""];
  }
}
