// @ts-check
// For a screen reader: unseen elements over the canvas for its text and buttons, and a log of what is to be said.

import { element, place, takeKeys } from "./elements.js";
import { send } from "./events.js";

/** @import { Outline, Part } from "./outline.js" */

const ROLES = { text: "paragraph", picture: "img", button: "button", checkbox: "checkbox", textBox: "button" };
// A reader may still be saying the earlier ones.
const MOST_SAID = 8;

const mirror = element("mirror");
const said = element("said");
/** @type {Map<string, { shown: HTMLElement, json: string }>} */
let mirrored = new Map();
/** @type {Outline} */
let last = { parts: [], hasDialog: false, textBox: null, announcements: [] };

/** @param {Outline} outline */
export function showToReader(outline) {
  showParts(outline.parts);
  const title = titleOf(outline);
  setAttribute(mirror, "role", title ? "dialog" : null);
  setAttribute(mirror, "aria-label", title);

  if (title && title !== titleOf(last)) say(openingOf(outline));
  if (focusOf(outline) !== focusOf(last)) say(focusOf(outline));
  for (const { id, text } of outline.announcements) {
    if (!last.announcements.some((it) => it.id === id && it.text === text)) say(text);
  }
  last = outline;
}

/** @param {Outline} outline */
function titleOf({ parts, hasDialog }) {
  return (hasDialog && parts.find(({ kind }) => kind === "text")?.name) || null;
}

/**
 * A dialog's title, and the text between that and its first control.
 * @param {Outline} outline
 */
function openingOf({ parts }) {
  const fromTitle = parts.slice(parts.findIndex(({ kind }) => kind === "text"));
  const end = fromTitle.findIndex(({ kind }) => kind !== "text");
  return fromTitle.slice(0, end < 0 ? undefined : end).map(({ name }) => name).join("\n");
}

/**
 * The browser's own focus stays in the input, wherever the game's is.
 * @param {Outline} outline
 */
function focusOf({ parts, textBox }) {
  return textBox?.name ?? parts.find(({ isFocused }) => isFocused)?.name ?? "";
}

/** @param {string} text */
function say(text) {
  if (!text) return;
  said.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (said.children.length > MOST_SAID) said.firstElementChild?.remove();
}

/**
 * An element is kept and not moved for as long as its part lasts, so that a reader keeps its place.
 * @param {Part[]} parts
 */
function showParts(parts) {
  const before = mirrored;
  mirrored = new Map();
  for (const part of parts) {
    const [old, json] = [before.get(part.id), JSON.stringify(part)];
    const shown = old?.shown ?? document.createElement("div");
    if (json !== old?.json) describe(shown, part);
    mirrored.set(part.id, { shown, json });
  }
  const hadFocus = mirror.contains(document.activeElement);
  for (const [id, { shown }] of before) {
    if (!mirrored.has(id)) shown.remove();
  }
  let next = mirror.firstChild;
  for (const { shown } of mirrored.values()) {
    if (shown === next) next = shown.nextSibling;
    else mirror.insertBefore(shown, next);
  }
  if (hadFocus && !mirror.contains(document.activeElement)) takeKeys();
}

/**
 * @param {HTMLElement} shown
 * @param {Part} part
 */
function describe(shown, { id, kind, name, area, isEnabled, isChecked }) {
  const isControl = kind !== "text" && kind !== "picture";
  const text = kind === "picture" ? "" : name;
  if (shown.textContent !== text) shown.textContent = text;
  setAttribute(shown, "role", ROLES[kind]);
  setAttribute(shown, "aria-label", kind === "picture" ? name : null);
  setAttribute(shown, "aria-disabled", isControl && !isEnabled ? "true" : null);
  setAttribute(shown, kind === "checkbox" ? "aria-checked" : "aria-pressed", isChecked === null ? null : `${isChecked}`);
  setAttribute(shown, "tabindex", isControl ? "-1" : null);
  shown.onclick = isControl ? () => send({ click: id }) : null;
  place(shown, area);
}

/**
 * @param {HTMLElement} on
 * @param {string} name
 * @param {string | null} value
 */
function setAttribute(on, name, value) {
  if (value === null) on.removeAttribute(name);
  else if (on.getAttribute(name) !== value) on.setAttribute(name, value);
}
