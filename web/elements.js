// @ts-check
// The elements of index.html that several scripts use.

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

export const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
// It takes all keys, and stands for the game's text box.
export const input = /** @type {HTMLInputElement} */ (element("keys"));

export function takeKeys() {
  input.focus({ preventScroll: true });
}

/**
 * Lays an element over a part of the game.
 * @param {HTMLElement} over
 * @param {import("./outline.js").Area} area
 */
export function place(over, [left, top, right, bottom]) {
  const [width, height] = [right - left, bottom - top].map((side) => `${Math.max(side, 1)}px`);
  Object.assign(over.style, { left: `${left}px`, top: `${top}px`, width, height });
}
