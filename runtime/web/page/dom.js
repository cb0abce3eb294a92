const NOTICE_MILLISECONDS = 7000;

let noticeTimer = 0;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Whether the page is in this mode: `touch`, or a word of the worker's `mode` report.
 * @param {string} mode */
export function wants(mode) {
  return document.body.classList.contains(mode);
}

/** Tells the player something, for a few seconds unless it `stays`.
 * @param {string} text */
export function say(text, stays = false) {
  const notice = element("notice");
  notice.textContent = text;
  clearTimeout(noticeTimer);
  if (!stays) noticeTimer = window.setTimeout(() => notice.replaceChildren(), NOTICE_MILLISECONDS);
}

/** Calls `act` when a button is pressed. A browser makes no click of a tap while another finger is down.
 * @param {string} id @param {() => void} act */
export function onPress(id, act) {
  const button = element(id);
  let isTouched = false;
  button.onpointerdown = ({ pointerType }) => {
    isTouched = pointerType === "touch";
    if (isTouched) act();
  };
  // A click with no count is the keyboard's, or a screen reader's.
  button.onclick = ({ detail: clicks }) => {
    if (!isTouched || clicks === 0) act();
  };
  // Otherwise a tap would be a click too.
  button.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}

/** Has the button `id` ask for a file, of which `use` gets at most `limit` bytes. Returns the same for a
 * file that comes another way.
 * @param {string} id @param {string} chooserId @param {number} limit
 * @param {(name: string, bytes: Uint8Array) => void} use */
export function offerToOpen(id, chooserId, limit, use) {
  /** @param {FileList | null | undefined} files */
  const open = async (files) => {
    const file = files?.item(0);
    if (!file) return;
    const bytes = await file
      .slice(0, limit)
      .arrayBuffer()
      .catch(() => undefined);
    if (bytes) use(file.name, new Uint8Array(bytes));
    else say(`${file.name} can't be read; choose another file.`);
  };
  const chooser = /** @type {HTMLInputElement} */ (element(chooserId));
  chooser.onchange = () => {
    open(chooser.files);
    chooser.value = "";
  };
  element(id).onclick = () => chooser.click();
  return open;
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
