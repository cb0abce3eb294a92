const SAVE_VERSION = 1;
/** A cart that saves on every tick reaches the storage only this often. */
const WRITE_MILLISECONDS = 250;

/** One cart's save in `localStorage`, as `VERSION:CHECKSUM:BASE64`. */
export class Saves {
  /** What the cart starts with. */
  loaded = new Uint8Array();
  #id;
  #say;
  #stored = encodeSave(this.loaded);
  /** @type {Uint8Array | undefined} */
  #unwritten;
  /** Not until whatever was there has been read, or set aside. */
  #mayWrite = false;
  #hasWarned = false;

  /** @param {string} id @param {(notice: string) => void} say */
  constructor(id, say) {
    this.#id = id;
    this.#say = say;
    try {
      const text = localStorage.getItem(this.#key("save")) ?? this.#stored;
      const save = decodeSave(text);
      if (save) [this.loaded, this.#stored] = [save, text];
      else this.#setAside(text);
      this.#mayWrite = true;
    } catch {
      // The player hears of it if the game ever saves.
    }
  }

  /** @param {Uint8Array} save */
  set(save) {
    if (!this.#unwritten) setTimeout(() => this.flush(), WRITE_MILLISECONDS);
    this.#unwritten = save;
  }

  flush() {
    const text = this.#unwritten ? encodeSave(this.#unwritten) : this.#stored;
    this.#unwritten = undefined;
    if (text === this.#stored || this.#write(text) || this.#hasWarned) return;
    this.#hasWarned = true;
    this.#say("This browser won't store the save, so it lasts only until you leave the page.");
  }

  /** @param {string} text */
  #write(text) {
    if (!this.#mayWrite) return false;
    try {
      localStorage.setItem(this.#key("save"), text);
      this.#stored = text;
      return true;
    } catch {
      return false;
    }
  }

  /** @param {string} text */
  #setAside(text) {
    let number = 1;
    while (localStorage.getItem(this.#key(`kept-${number}`)) !== null) number += 1;
    const aside = this.#key(`kept-${number}`);
    localStorage.setItem(aside, text);
    localStorage.removeItem(this.#key("save"));
    const isNewer = Number(text.split(":")[0]) > SAVE_VERSION;
    const problem = isNewer ? "is from a newer Recre8" : "is damaged";
    this.#say(`The save ${problem}, so the game starts afresh. The browser keeps it as ${aside}.`);
  }

  /** @param {string} kind */
  #key(kind) {
    return `recre8-${kind}:${this.#id}`;
  }
}

/** @param {Uint8Array} save */
function encodeSave(save) {
  // FNV-1a.
  const checksum = save.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  const base64 = btoa(Array.from(save, (byte) => String.fromCharCode(byte)).join(""));
  return `${SAVE_VERSION}:${(checksum >>> 0).toString(16)}:${base64}`;
}

/** @param {string} text */
function decodeSave(text) {
  try {
    const save = decodeBase64(text.split(":")[2]);
    return encodeSave(save) === text ? save : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} base64 */
export function decodeBase64(base64) {
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}
