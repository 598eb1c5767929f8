// @ts-check
// What the game says is on screen. src/game/platform/browser/outline.rs has the same types, and explains them.

import { showToReader } from "./reader.js";
import { followOutline } from "./touch-keyboard.js";
import { holdText } from "./typing.js";

/** @typedef {[left: number, top: number, right: number, bottom: number]} Area */

/**
 * @typedef {object} Part
 * @property {string} id
 * @property {"text" | "picture" | "button" | "checkbox" | "textBox"} kind
 * @property {string} name
 * @property {Area} area
 * @property {boolean} isEnabled
 * @property {boolean} isFocused
 * @property {boolean | null} isChecked
 * @property {boolean} editsText
 */

/** @typedef {{ name: string, text: string, selection: [number, number], area: Area }} TextBox */

/**
 * @typedef {object} Outline
 * @property {Part[]} parts
 * @property {boolean} hasDialog
 * @property {TextBox | null} textBox
 * @property {{ id: string, text: string }[]} announcements
 */

// egui takes the keys from a text box for a frame at each tap beside it, and while it measures a dialog. A phone's keyboard
// must not close for that, so a box counts as gone only after this many frames.
const FRAMES_TO_GO = 4;

/** @type {TextBox | null} */
let textBox = null;
/** @type {Outline} */
let newest;
let framesWithoutBox = 0;

/** @param {string} json */
export function setOutline(json) {
  // The game is in the middle of a frame, and cannot take the events that a change of focus gives.
  queueMicrotask(() => {
    newest = JSON.parse(json);
    if (newest.textBox) textBox = newest.textBox;
    else if (textBox && framesWithoutBox === 0) waitForBox();
    passOn();
  });
}

function waitForBox() {
  if (newest.textBox) {
    framesWithoutBox = 0;
  } else if (framesWithoutBox++ < FRAMES_TO_GO) {
    requestAnimationFrame(waitForBox);
  } else {
    framesWithoutBox = 0;
    textBox = null;
    passOn();
  }
}

function passOn() {
  const outline = { ...newest, textBox };
  holdText(textBox);
  followOutline(outline);
  showToReader(outline);
}
