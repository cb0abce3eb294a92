const NOTICE_MILLISECONDS = 7000;

let noticeTimer = 0;

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Tells the player something, for a few seconds unless it `stays`.
 * @param {string} text */
export function say(text, stays = false) {
  const notice = element("notice");
  notice.textContent = text;
  clearTimeout(noticeTimer);
  if (!stays) noticeTimer = window.setTimeout(() => notice.replaceChildren(), NOTICE_MILLISECONDS);
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
