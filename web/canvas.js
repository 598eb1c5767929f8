// @ts-check
// Gives the canvas one pixel for each of the screen's, or as many as the graphics card can hold.
//
// winit multiplies the canvas's size, and each position on it, by `devicePixelRatio`. So a canvas that would be too large
// is laid out smaller and stretched back by a transform, which the browser takes out of a pointer's position.

import { canvas, element } from "./elements.js";

const room = element("room");
let size = [1, 1];
let ratio = 1;

/** The longest side of a picture, in pixels, or null without WebGL2. */
export function longestSide() {
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) return null;
  const limits = [context.MAX_TEXTURE_SIZE, context.MAX_RENDERBUFFER_SIZE].map((name) => context.getParameter(name));
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return Math.min(...limits);
}

/** @param {number} longest */
export function fitCanvas(longest) {
  // Where Chromium emulates a phone, this is in CSS pixels. Without it winit does its own sum, as it must for Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");

  const fit = () => {
    const { width, height } = room.getBoundingClientRect();
    ratio = Math.min(devicePixelRatio, longest / Math.max(width, height));
    const share = ratio / devicePixelRatio;
    size = [width * share, height * share];
    canvas.style.setProperty("--width", `${size[0]}px`);
    canvas.style.setProperty("--height", `${size[1]}px`);
    canvas.style.transform = share < 1 ? `scale(${1 / share})` : "";
  };
  // A browser tells the oldest query first, so winit's own finds the canvas already fitted.
  const followRatio = () => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
  };
  followRatio();
  new ResizeObserver(fit).observe(room);
}

export function canvasSize() {
  return Uint32Array.from(size, (side) => Math.max(side, 1));
}

export function pixelRatio() {
  return ratio;
}
