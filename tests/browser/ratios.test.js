// Screens with several pixels to a CSS pixel.

import assert from "node:assert/strict";

import { ENGINE, PHONE } from "./harness.js";
import { CLOSE_UP, codeOf, visit, visitInAll } from "./visits.js";

// It runs in the page. The real limit stays higher, but wgpu goes by this one.
function limitTextures(limit) {
  const { prototype } = WebGL2RenderingContext;
  const { getParameter, MAX_TEXTURE_SIZE } = prototype;
  prototype.getParameter = function (name) {
    return name === MAX_TEXTURE_SIZE ? limit : getParameter.call(this, name);
  };
}

// The canvas has this many pixels to a CSS pixel, or as many as the limit allows, and fills the page.
async function isDrawnAt(tab, ratio, limit) {
  const fits = ([ratio, limit]) => {
    const canvas = document.getElementById("game");
    const { width, height } = canvas.getBoundingClientRect();
    const wanted = Math.min(ratio, limit / Math.max(innerWidth, innerHeight));
    const errors = [width - innerWidth, height - innerHeight, canvas.width - width * wanted, canvas.height - height * wanted];
    return devicePixelRatio === ratio && errors.every((error) => Math.abs(error) < 1);
  };
  await tab.until(`a canvas that fits at ${ratio}`, fits, [ratio, limit]);
}

// The Menu button is far from the top left corner, where a wrong ratio would do no harm.
async function tapsLand(tab) {
  await tab.tap(/^Menu/);
  await tab.sees(/^Options/);
  await tab.press("Escape");
  await tab.loses(/^Options/);
}

// WebKitGTK has only whole ratios.
const RATIO = ENGINE === "webkit" ? 2 : 3.5;

visitInAll("a phone whose textures end at 4,096 pixels draws every pixel, and taps land", async (open, visitor) => {
  await visitor.addInitScript(limitTextures, 4096);
  const tab = await open(`#${codeOf(CLOSE_UP)}`);
  await isDrawnAt(tab, RATIO, 4096);
  await tapsLand(tab);
}, { ...PHONE, deviceScaleFactor: RATIO });

visit("a screen larger than the largest texture is drawn at a lower ratio, with the same layout", async (open, visitor) => {
  await visitor.addInitScript(limitTextures, 2048);
  const tab = await open(`#${codeOf(CLOSE_UP)}`);
  await isDrawnAt(tab, 4, 2048);
  await tapsLand(tab);
  for (const viewport of [{ width: 390, height: 500 }, { width: 780, height: 340 }]) {
    await tab.page.setViewportSize(viewport);
    await isDrawnAt(tab, 4, 2048);
    await tapsLand(tab);
  }
  const [left, top, right, bottom] = await tab.areaOf(/^Menu/);
  assert.ok(left >= 0 && top >= 0 && right <= 780 && bottom <= 340);
}, { ...PHONE, deviceScaleFactor: 4 });
