// @ts-check
// Copying. The game asks a frame after the key or the tap, which WebKit may find too late. The player then gets a button.

import { element, takeKeys } from "./elements.js";

const dialog = /** @type {HTMLDialogElement} */ (element("copying"));
const box = /** @type {HTMLTextAreaElement} */ (element("text-to-copy"));

element("copy-now").addEventListener("click", async () => {
  box.select();
  // If this fails too, the text stays selected for the browser's own Copy.
  if (await write(box.value)) dialog.close();
});
element("close-copying").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", takeKeys);

/** @param {string} text */
export async function copy(text) {
  if (await write(text)) return;
  box.value = text;
  if (!dialog.open) dialog.showModal();
}

/**
 * The old way comes first, because it needs no https.
 * @param {string} text
 */
async function write(text) {
  let isCopied = false;
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isCopied = true;
  };
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (isCopied) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
