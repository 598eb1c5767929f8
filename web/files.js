// The game's files. Those whose paths start with a slash are in localStorage, with a character for each byte. The rest
// are uploads, which go with the tab.
//
// A change waits in `unsaved` until its frame ends, so a long list of orders is stored once. If the browser refuses it,
// it stays there and is tried again with the next change, and play goes on.

import { send } from "./events.js";

const EXPORT = "To keep your progress, export it under Profile in the menu before you close this tab.";
const BLOCKED = `This browser does not let the game save. ${EXPORT}`;
const FULL = `The browser's storage is full, so the game cannot save. ${EXPORT}`;

const uploads = new Map();
// For each path, its `text` (null once it is removed) and what was stored when it was first changed (`over`).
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

function change(path, text) {
  unsaved.set(path, { text, over: stored(path) });
  if (!isSaveDue) queueMicrotask(save);
  isSaveDue = true;
}

function save() {
  isSaveDue = false;
  for (const [path, { text }] of unsaved) {
    if (!waiting(path)) continue;
    try {
      if (text === null) localStorage.removeItem(path);
      else localStorage.setItem(path, text);
      unsaved.delete(path);
    } catch (error) {
      if (!hasWarned) send({ warning: error.name === "QuotaExceededError" ? FULL : BLOCKED });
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

export function write(path, bytes) {
  change(path, asText(bytes));
}

export function append(path, bytes) {
  const text = textOf(path);
  if (text !== null) change(path, text + asText(bytes));
  return text !== null;
}

export function remove(path) {
  const isThere = textOf(path) !== null;
  if (isThere) change(path, null);
  return isThere;
}

export function under(folder) {
  const paths = new Set([...uploads.keys(), ...unsaved.keys(), ...storedPaths()]);
  return [...paths].filter((path) => path.startsWith(`${folder}/`) && has(path));
}

// `files` are pairs of a path and its bytes. They replace an earlier upload of the same name.
export function addUpload(name, files) {
  [name, ...under(name)].forEach((path) => uploads.delete(path));
  files.forEach(([path, bytes]) => uploads.set(path, bytes));
}
