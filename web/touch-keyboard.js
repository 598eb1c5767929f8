// @ts-check
// Shows a phone's keyboard for a tap on the game's text box, keeps it for a tap on a suggestion, and hides it otherwise.

import { canvas, element, input, takeKeys } from "./elements.js";

/** @import { Area, Outline } from "./outline.js" */
/** @typedef {{ x: number, y: number, time: number }} Tap */

// In CSS pixels: by how much a finger may miss.
const REACH = 12;
// In milliseconds: how long after a tap the game may take to give its text box the keys.
const TAP_LASTS = 1000;

/** @type {Pick<Outline, "parts" | "textBox">} */
let screen = { parts: [], textBox: null };
/** @type {Tap | null} */
let lastTap = null;
/** @type {number | undefined} */
let topAtPress;
let isChanging = false;

// The focus leaves the input for a moment then, which the game must not see.
export function isChangingKeyboard() {
  return isChanging;
}

/** @param {Outline} outline */
export function followOutline(outline) {
  screen = outline;
  if (!outline.textBox) return showKeyboard(false);
  // The same box may have grown over the button that was tapped.
  if (outline.textBox.area[1] === topAtPress || input.inputMode === "text") return;
  if (lastTap && performance.now() - lastTap.time < TAP_LASTS && targetOf(lastTap) === "textBox") showKeyboard(true);
}

/**
 * What is nearest to a tap, within a finger's reach.
 * @param {Tap} tap
 */
function targetOf(tap) {
  if (!screen.textBox) return "other";
  const controls = screen.parts.filter(({ kind }) => kind !== "text" && kind !== "picture");
  const targets = [
    { name: "textBox", away: distance(tap, screen.textBox.area) },
    ...controls.map(({ area, editsText }) => ({ name: editsText ? "suggestion" : "other", away: distance(tap, area) })),
    { name: "other", away: REACH },
  ];
  return targets.reduce((nearest, target) => (target.away < nearest.away ? target : nearest)).name;
}

/**
 * @param {Tap} tap
 * @param {Area} area
 */
function distance({ x, y }, [left, top, right, bottom]) {
  const isScrolledAway = right <= left || bottom <= top;
  return isScrolledAway ? Infinity : Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/**
 * A browser reads `inputMode` when the focus arrives. The player may have put the keyboard away, so it is asked for anew.
 * @param {boolean} isWanted
 */
function showKeyboard(isWanted) {
  if (!isWanted && input.inputMode === "none") return;
  input.inputMode = isWanted ? "text" : "none";
  isChanging = true;
  input.blur();
  takeKeys();
  isChanging = false;
}

export function listenToTaps() {
  canvas.addEventListener("pointerdown", () => (topAtPress = screen.textBox?.area[1]));
  canvas.addEventListener("pointerup", ({ pointerType, clientX, clientY, timeStamp }) => {
    const { left, top } = element("room").getBoundingClientRect();
    lastTap = pointerType === "mouse" ? null : { x: clientX - left, y: clientY - top, time: timeStamp };
    const target = lastTap && targetOf(lastTap);
    if (target && target !== "suggestion") showKeyboard(target === "textBox");
  });
  // No pointer reaches the input, so this is a screen reader's double tap.
  input.addEventListener("click", () => showKeyboard(screen.textBox !== null));
}
