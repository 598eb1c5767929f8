// The game's files. Those whose paths start with a slash are in localStorage, with a character for each byte. The rest
// are uploads, which go with the tab.
//
// A write is stored at once or refused, so the game knows what is saved. Only what is appended waits in `unsaved` until
// its frame ends, so that a long list of orders is stored once. If the browser refuses that, it stays there and is
// tried again after the next change.

import { send } from "./events.js";

const FULL =
  "The browser's storage is full, so the game cannot save. " +
  "To keep your progress, export it under Profile in the menu before you close this tab.";

const uploads = new Map();
// For each path, its `text` and what was stored when it was first added to (`over`).
const unsaved = new Map();
let isSaveDue = false;
let hasWarned = false;

function stored(path) {
  try {
    return localStorage.getItem(path);
  } catch {
    return null;
  }
}

function storedPaths() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith("/"));
  } catch {
    return [];
  }
}

// A change that is still waiting never overwrites what another tab has saved since.
function waiting(path) {
  if (unsaved.has(path) && unsaved.get(path).over !== stored(path)) unsaved.delete(path);
  return unsaved.get(path);
}

function textOf(path) {
  const change = waiting(path);
  return change ? change.text : stored(path);
}

function saveSoon() {
  if (!isSaveDue) queueMicrotask(save);
  isSaveDue = true;
}

function save() {
  isSaveDue = false;
  for (const [path, { text }] of unsaved) {
    if (!waiting(path)) continue;
    try {
      localStorage.setItem(path, text);
      unsaved.delete(path);
    } catch {
      if (!hasWarned) send({ warning: FULL });
      hasWarned = true;
    }
  }
  hasWarned &&= unsaved.size > 0;
}

function asText(bytes) {
  const MOST_ARGUMENTS = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += MOST_ARGUMENTS) {
    text += String.fromCharCode.apply(null, bytes.subarray(at, at + MOST_ARGUMENTS));
  }
  return text;
}

function asBytes(text) {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function has(path) {
  return uploads.has(path) || textOf(path) !== null;
}

export function read(path, skipped, most) {
  if (uploads.has(path)) return uploads.get(path).subarray(skipped, skipped + most);
  const text = textOf(path);
  return text === null ? undefined : asBytes(text.slice(skipped, skipped + most));
}

// Returns the name of the exception if the browser refuses.
export function write(path, bytes) {
  try {
    localStorage.setItem(path, asText(bytes));
  } catch (error) {
    return error.name;
  }
  unsaved.delete(path);
  saveSoon();
  return undefined;
}

export function append(path, bytes) {
  const text = textOf(path);
  if (text === null) return false;
  unsaved.set(path, { text: text + asText(bytes), over: stored(path) });
  saveSoon();
  return true;
}

export function remove(path) {
  if (stored(path) === null) return false;
  localStorage.removeItem(path);
  unsaved.delete(path);
  saveSoon();
  return true;
}

export function under(folder) {
  const paths = new Set([...uploads.keys(), ...storedPaths()]);
  return [...paths].filter((path) => path.startsWith(`${folder}/`));
}

// `files` are pairs of a path and its bytes. They replace an earlier upload of the same name.
export function addUpload(name, files) {
  [name, ...under(name)].forEach((path) => uploads.delete(path));
  files.forEach(([path, bytes]) => uploads.set(path, bytes));
}
