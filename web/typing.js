// @ts-check
// Keeps the page's input and the game's text box alike, so that a screen reader and a phone's keyboard see the real text.
//
// Keys go straight to the game. Whatever else changes the input, such as a phone's keyboard, dictation or a correction,
// is sent as the keys that make the same change.

import { input, place } from "./elements.js";
import { send } from "./events.js";

/** @import { TextBox } from "./outline.js" */

export const NO_KEY = { key: "", code: "", text: "", ctrl: false, alt: false, shift: false, meta: false, repeat: false };
const NO_BOX = input.ariaLabel;

/** @type {TextBox | null} */
let textBox = null;
// The game's text before its selection, in it and after it, once the game has taken all that has been sent.
let held = { before: "", selected: "", after: "" };
// A desktop's input method is at work, and the game shows its text as unfinished.
let isPreediting = false;

export function hasTextBox() {
  return textBox !== null;
}

/** @param {TextBox | null} box */
export function holdText(box) {
  const isSame = box?.text === textBox?.text && `${box?.selection}` === `${textBox?.selection}`;
  textBox = box;
  if (input.ariaLabel !== (box?.name ?? NO_BOX)) input.ariaLabel = box?.name ?? NO_BOX;
  place(input, box?.area ?? [0, 0, 1, 1]);
  if (!isSame && !isPreediting) copyFromGame();
}

// Writing what is already there would end the word that a phone's keyboard is composing.
function copyFromGame() {
  const [letters, [start, end]] = [[...(textBox?.text ?? "")], textBox?.selection ?? [0, 0]];
  const [before, selected, after] = [[0, start], [start, end], [end]].map((range) => letters.slice(...range).join(""));
  held = { before, selected, after };
  if (input.value !== before + selected + after) input.value = before + selected + after;
  const [from, to] = [before.length, before.length + selected.length];
  if (input.selectionStart !== from || input.selectionEnd !== to) input.setSelectionRange(from, to);
}

function copyToGame() {
  if (input.value === held.before + held.selected + held.after) return;
  const caret = input.selectionEnd ?? input.value.length;
  const [before, after, now] = [held.before, held.after, input.value].map(characters);
  const start = countAlike(before, characters(input.value.slice(0, caret)));
  const kept = countAlike(after.toReversed(), now.slice(start).toReversed());
  const end = now.length - kept;

  press("Backspace", before.length - start + (held.selected ? 1 : 0));
  press("Delete", after.length - kept);
  if (start < end) send({ text: now.slice(start, end).join("") });
  held = { before: now.slice(0, end).join(""), selected: "", after: now.slice(end).join("") };
}

/**
 * As the game's Backspace counts them.
 * @param {string} text
 */
function characters(text) {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/**
 * @param {string[]} some
 * @param {string[]} others
 */
function countAlike(some, others) {
  const place = some.findIndex((character, place) => character !== others[place]);
  return place < 0 ? some.length : place;
}

/**
 * @param {string} key
 * @param {number} times
 */
function press(key, times) {
  for (let count = 0; count < times; count++) send({ keyDown: { ...NO_KEY, key } });
}

export function listenToTyping() {
  input.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak") return;
    event.preventDefault();
    press("Enter", 1);
  });
  input.addEventListener("input", () => {
    if (isPreediting) return;
    copyToGame();
    if (!textBox) copyFromGame();
  });
  // A phone's keyboard composes every word. That goes to the game as plain typing, because a tap makes the game keep what
  // is unfinished, and the word would come a second time when the composition ends.
  input.addEventListener("compositionstart", () => (isPreediting = input.inputMode !== "text"));
  input.addEventListener("compositionupdate", ({ data }) => isPreediting && send({ composing: data }));
  input.addEventListener("compositionend", ({ data }) => {
    if (!isPreediting) return;
    isPreediting = false;
    send({ composing: "" });
    send({ composed: data });
    copyFromGame();
  });
}
