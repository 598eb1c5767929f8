// The game's place on the screen.

import { send } from "./events.js";

// Safari lays its keyboard over the page, where it would cover the order line.
export function fitStage() {
  const { style } = document.getElementById("stage");
  const fit = () => {
    const isCovered = visualViewport.scale === 1 && visualViewport.height < innerHeight - 1;
    Object.assign(style, isCovered ? { top: `${visualViewport.offsetTop}px`, height: `${visualViewport.height}px` } : { top: "", height: "" });
  };
  visualViewport.addEventListener("resize", fit);
  visualViewport.addEventListener("scroll", fit);
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || send("windowed"));
}

export async function setFullScreen(isOn) {
  if (isOn === Boolean(document.fullscreenElement)) return;
  if (!isOn) return document.exitFullscreen();
  try {
    await document.documentElement.requestFullscreen();
  } catch {
    return send("windowed");
  }
  // Esc opens the menu. Where the browser allows this, only holding it leaves full screen.
  navigator.keyboard?.lock(["Escape"]).catch(() => {});
}

export function setIcon(rgba, side) {
  const picture = Object.assign(document.createElement("canvas"), { width: side, height: side });
  picture.getContext("2d").putImageData(new ImageData(new Uint8ClampedArray(rgba), side), 0, 0);
  document.querySelector("link[rel=icon]").href = picture.toDataURL();
}
