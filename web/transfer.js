// Uploads, downloads and pasting.

import { send } from "./events.js";
import { addUpload } from "./files.js";

// The game refuses a larger file (MAX_FILE_BYTES), so one byte more is all that it needs to see.
const MOST_BYTES = 64 * 2 ** 20 + 1;
// A whole folder is read into memory.
const MOST_FILES = 5000;
const MOST_FOLDER_BYTES = 256 * 2 ** 20;

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The browser may ask the player first, and has no such call without https.
export async function paste() {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    return send({ warning: "The browser did not let the game read the clipboard. Allow it, or paste with the keyboard." });
  }
  send(text ? { paste: text } : { warning: "There is no text on the clipboard." });
}

export function upload(isFolder, then) {
  const picker = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: isFolder, hidden: true });
  const finish = (path) => {
    picker.remove();
    then(path);
  };
  picker.addEventListener("cancel", () => finish());
  picker.addEventListener("change", async () => {
    const files = [...picker.files].map((file) => [file.webkitRelativePath || file.name, file]);
    finish(files.length ? await keep(files[0][0].split("/")[0], files) : undefined);
  });
  document.body.append(picker);
  picker.click();
}

export function listenToDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
    if (items.length === 0) send({ paste: event.dataTransfer.getData("text/plain") });
    for (const item of items) {
      const entry = item.webkitGetAsEntry();
      if (entry?.isDirectory) announce(keep(entry.name, filesUnder(entry, entry.name)));
      else open(item.getAsFile());
    }
  });
}

// As if the file had been dropped on the game.
export function open(file) {
  announce(keep(file.name, [[file.name, file]]));
}

async function announce(kept) {
  const path = await kept;
  if (path) send({ drop: path });
}

// Reads pairs of a path and a File, and returns the name that the game finds them under. A failure is a warning.
async function keep(name, files) {
  const read = [];
  let room = MOST_FOLDER_BYTES;
  try {
    for await (const [path, file] of files) {
      const part = file.slice(0, MOST_BYTES);
      if ((room -= part.size) < 0 || read.length === MOST_FILES) {
        throw new Error(`a folder may hold at most ${MOST_FILES} files and ${MOST_FOLDER_BYTES >> 20} MiB.`);
      }
      read.push([path, new Uint8Array(await part.arrayBuffer())]);
    }
  } catch (error) {
    return send({ warning: `${name} could not be read: ${error.message}` });
  }
  addUpload(name, read);
  return name;
}

async function* filesUnder(entry, path) {
  if (entry.isFile) return yield [path, await new Promise((...settle) => entry.file(...settle))];
  const reader = entry.createReader();
  for (let batch; (batch = await new Promise((...settle) => reader.readEntries(...settle))).length; ) {
    for (const inner of batch) yield* filesUnder(inner, `${path}/${inner.name}`);
  }
}
