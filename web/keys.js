// Keys and pasting, through one unseen input that keeps the focus.

import * as curtain from "./curtain.js";
import { canvas, element, input, takeKeys } from "./elements.js";
import { send } from "./events.js";
import { isChangingKeyboard } from "./touch-keyboard.js";
import { open } from "./transfer.js";
import { NO_KEY, hasTextBox } from "./typing.js";

// The keyCode of a key that belongs to an input method.
const COMPOSING = 229;

const mac = /Mac|iPad|iPhone/.test(navigator.platform);

export function isMac() {
  return mac;
}

function describe(event) {
  const { key, code, ctrlKey: ctrl, altKey: alt, shiftKey: shift, metaKey: meta, repeat } = event;
  // On a Mac, Option types a sign, which would hide Alt+R and Alt+N. Nobody needs ®, but Option+N begins an ñ.
  if (mac && alt && (code === "KeyR" || (code === "KeyN" && !hasTextBox()))) {
    return { ...NO_KEY, code, ctrl, alt, shift, meta, repeat };
  }
  return { key, code, text: [...key].length === 1 ? key : "", ctrl, alt, shift, meta, repeat };
}

// `isForBrowser` is the game's own rule for the keys that it leaves alone.
export function listenToKeys(isForBrowser) {
  const handleKey = (event) => {
    if (event.isComposing || event.keyCode === COMPOSING) return;
    const keyDown = describe(event);
    if (isForBrowser(JSON.stringify(keyDown))) return;
    event.preventDefault();
    send({ keyDown });
  };
  input.addEventListener("keydown", handleKey);
  input.addEventListener("keyup", () => send("keyUp"));
  // A screen reader may have moved the focus to a button. Any key that does not press it is for the game.
  element("mirror").addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      event.target.click();
    } else if (!["Shift", "Control", "Alt", "Meta", "CapsLock", "Insert"].includes(event.key)) {
      takeKeys();
      handleKey(event);
    }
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
    if (isChangingKeyboard()) return;
    send("keyUp");
    canvas.dispatchEvent(new FocusEvent("blur"));
  });
  canvas.focus = () => queueMicrotask(takeKeys);
  canvas.addEventListener("focus", (event) => event.isTrusted && takeKeys());
  canvas.addEventListener("pointerdown", () => curtain.isUp() && takeKeys());
  for (const name of ["mousedown", "touchend", "contextmenu", "wheel"]) {
    canvas.addEventListener(name, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  takeKeys();
}
