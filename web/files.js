// Files and links, on their way between the game and the player.

/** @import { Cover } from "./cover.js" */

/** One more than the game takes, so that it can refuse a larger file without reading it all. */
const MOST_BYTES = 16 * 2 ** 20 + 1;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} name @param {string} text */
export function download(name, text) {
  // As plain text, a phone would add .txt to its name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File | undefined} file @param {(content: Uint8Array) => void} take */
async function read(file, take) {
  if (!file) return;
  // A folder cannot be read. As an empty file, it is told that it is no save.
  take(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => [])));
}

/** @param {(content: Uint8Array) => void} take */
export function pickFile(take) {
  const input = /** @type {HTMLInputElement} */ (element("file"));
  input.value = "";
  input.onchange = () => read(input.files?.[0], take);
  input.click();
}

/** @param {(content: Uint8Array) => void} take */
export function takeDrops(take) {
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    read(event.dataTransfer?.files[0], take);
  });
}

/** @param {string} link @param {Cover} cover @param {() => void} copied */
export async function copyLink(link, cover, copied) {
  try {
    await navigator.clipboard.writeText(link);
    copied();
  } catch {
    askByHand(cover, ["copy-link", "copy"], link, (field) => {
      field.select();
      if (document.execCommand("copy")) copied();
    });
  }
}

/** @param {Cover} cover @param {(text: string) => void} pasted */
export async function pasteLink(cover, pasted) {
  try {
    pasted(await navigator.clipboard.readText());
  } catch {
    askByHand(cover, ["paste-link", "watch"], "", (field) => pasted(field.value));
  }
}

/**
 * For a browser that keeps its clipboard from the page.
 * @param {Cover} cover
 * @param {[string, string]} labels
 * @param {string} value
 * @param {(field: HTMLInputElement) => void} act
 */
function askByHand(cover, [label, yes], value, act) {
  const dialog = /** @type {HTMLDialogElement} */ (element("link-dialog"));
  const field = /** @type {HTMLInputElement} */ (element("link"));
  element("link-label").textContent = cover.text(label);
  element("link-yes").textContent = cover.text(yes);
  element("link-no").textContent = cover.text("close");
  element("link-yes").onclick = () => act(field);
  field.value = value;
  dialog.showModal();
  field.select();
}
