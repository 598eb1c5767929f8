// Keys, pasting, input methods and a tablet's keyboard, all through one hidden input that keeps the focus.

import * as curtain from "./curtain.js";
import { send } from "./events.js";
import { open } from "./transfer.js";

// In CSS pixels. A line of text is lower than a finger.
const REACH = 12;
// In milliseconds: how long after a tap the game may take to give its text box the keys.
const TAP_LASTS = 1000;
// The keyCode of a key that belongs to an input method.
const COMPOSING = 229;
// What a keyboard on the screen does without sending a key.
const EDITS = { deleteContentBackward: "Backspace", deleteContentForward: "Delete", insertLineBreak: "Enter" };
// Some keyboards on the screen send no Backspace to an empty input.
const FILLER = " ";
const NO_KEY = { key: "", code: "", text: "", ctrl: false, alt: false, shift: false, meta: false, repeat: false };

const input = document.getElementById("keys");
const canvas = document.getElementById("game");
const mac = /Mac|iPad|iPhone/.test(navigator.platform);
let textBox = null;
let lastTap = null;
let topAtPress;
let isRefocusing = false;
// The letters that the game has of the word that a keyboard on the screen is composing, or null if there is none.
let word = null;

export function isMac() {
  return mac;
}

export function setTextBox([left, top, right, bottom]) {
  textBox = left === undefined ? null : { left, top, right, bottom };
  if (!textBox) return showKeyboard(false);
  Object.assign(input.style, { left: `${left}px`, top: `${top}px` });
  // The same box may have grown over the button that was tapped.
  if (top === topAtPress) return;
  if (lastTap && performance.now() - lastTap.timeStamp < TAP_LASTS && isOnTextBox(lastTap)) showKeyboard(true);
}

function isOnTextBox({ x, y }) {
  return textBox && x > textBox.left - REACH && x < textBox.right && y > textBox.top - REACH && y < textBox.bottom + REACH;
}

// A browser reads `inputMode` when the focus arrives. The game, which may be in mid-frame, must not see the focus leave.
function showKeyboard(isWanted) {
  if (!isWanted && input.inputMode === "none") return;
  input.inputMode = isWanted ? "text" : "none";
  queueMicrotask(() => {
    isRefocusing = true;
    input.blur();
    isRefocusing = false;
    input.focus({ preventScroll: true });
    resetInput();
  });
}

function resetInput() {
  input.value = input.inputMode === "text" ? FILLER : "";
}

// A keyboard on the screen composes every word. It is typed into the game as it grows, because a tap makes the game keep
// what is being composed, and the word would come a second time when the composition ends.
function retypeWord(text) {
  const letters = [...text];
  let same = 0;
  while (same < word.length && word[same] === letters[same]) same++;
  for (let extra = word.length - same; extra > 0; extra--) send({ keyDown: { ...NO_KEY, key: "Backspace" } });
  if (same < letters.length) send({ text: letters.slice(same).join("") });
  word = letters;
}

function describe(event) {
  const { key, code, ctrlKey: ctrl, altKey: alt, shiftKey: shift, metaKey: meta, repeat } = event;
  // On a Mac, Option types a sign, which would hide Alt+R and Alt+N. Nobody needs ®, but Option+N begins an ñ.
  if (mac && alt && (code === "KeyR" || (code === "KeyN" && !textBox))) {
    return { ...NO_KEY, code, ctrl, alt, shift, meta, repeat };
  }
  return { key, code, text: [...key].length === 1 ? key : "", ctrl, alt, shift, meta, repeat };
}

// `isForBrowser` is the game's own rule for the keys that it leaves alone.
export function listenToKeys(isForBrowser) {
  input.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === COMPOSING) return;
    const keyDown = describe(event);
    if (isForBrowser(JSON.stringify(keyDown))) return;
    event.preventDefault();
    // On a phone, bevy_egui listens to the document for this key, and would erase a second letter.
    if (event.key === "Backspace") event.stopPropagation();
    send({ keyDown });
  });
  input.addEventListener("keyup", () => send("keyUp"));

  input.addEventListener("beforeinput", (event) => {
    if (event.isComposing || event.inputType.includes("Composition")) return;
    event.preventDefault();
    if (event.inputType in EDITS) send({ keyDown: { ...NO_KEY, key: EDITS[event.inputType] } });
    else if (event.data) send({ text: event.data });
  });
  // Not every edit can be prevented.
  input.addEventListener("input", (event) => event.isComposing || resetInput());
  input.addEventListener("compositionstart", () => (word = input.inputMode === "text" ? [] : null));
  input.addEventListener("compositionupdate", ({ data }) => (word ? retypeWord(data) : send({ composing: data })));
  input.addEventListener("compositionend", ({ data }) => {
    if (word) {
      retypeWord(data);
    } else {
      send({ composing: "" });
      send({ composed: data });
    }
    word = null;
    resetInput();
  });

  input.addEventListener("paste", (event) => {
    event.preventDefault();
    const [text, [file]] = [event.clipboardData.getData("text/plain"), event.clipboardData.files];
    if (text || !file) send({ paste: text });
    else open(file);
  });

  // winit draws a caret only while it believes that the canvas has the focus.
  input.addEventListener("focus", () => canvas.dispatchEvent(new FocusEvent("focus")));
  input.addEventListener("blur", () => {
    if (isRefocusing) return;
    send("keyUp");
    canvas.dispatchEvent(new FocusEvent("blur"));
  });
  const takeKeys = () => input.focus({ preventScroll: true });
  canvas.focus = () => queueMicrotask(takeKeys);
  canvas.addEventListener("focus", (event) => event.isTrusted && takeKeys());
  canvas.addEventListener("pointerdown", () => {
    topAtPress = textBox?.top;
    if (curtain.isUp()) takeKeys();
  });
  for (const name of ["mousedown", "touchend", "contextmenu", "wheel"]) {
    canvas.addEventListener(name, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerup", (event) => {
    // Firefox forgets the offsets once the event is over.
    lastTap = event.pointerType === "mouse" ? null : { x: event.offsetX, y: event.offsetY, timeStamp: event.timeStamp };
    if (lastTap) showKeyboard(isOnTextBox(lastTap));
  });
  takeKeys();
}
