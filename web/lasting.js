// @ts-check
// Asks the browser to keep the game and its saves, and says so under the game where it will not keep the saves.

import { element, takeKeys } from "./elements.js";
import { send } from "./events.js";

const IN_A_FRAME = "Inside another page, the browser may erase your progress. A tab of its own keeps separate saves.";
const AFTER_A_WEEK = "This browser erases your progress after a week away, unless the game is on the Home Screen or in the Dock.";
const CLOSED = "fall-in notice closed";

// The game takes a link's code out of the address once it has read it.
const firstAddress = location.href;

// A page has no service worker without https, or in some frames and private windows. The game needs none to run.
export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  } catch (error) {
    console.info("The game will not work offline.", error);
  }
}

export async function guardSaves() {
  if (window !== window.top) return showNotice(IN_A_FRAME, true);
  // Firefox asks the player, who should have seen the game by then.
  await new Promise((resolve) => {
    for (const name of ["keydown", "pointerup"]) addEventListener(name, resolve, { capture: true, once: true });
  });
  const isLasting = await navigator.storage?.persist?.().catch(() => false);
  // Other browsers that refuse erase saves only when the disk is nearly full. On an iPhone every browser is Apple's.
  const isErasedByTime = navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;
  if (!isLasting && isErasedByTime) showNotice(AFTER_A_WEEK, false);
}

/**
 * @param {string} risk
 * @param {boolean} offersTab
 */
function showNotice(risk, offersTab) {
  if (wasClosed()) return;
  const notice = element("notice");
  element("risk").textContent = risk;
  element("own-tab").setAttribute("href", firstAddress);
  element("own-tab").hidden = !offersTab;
  element("export").addEventListener("click", () => {
    send("exportWanted");
    takeKeys();
  });
  element("close-notice").addEventListener("click", () => {
    notice.hidden = true;
    takeKeys();
    rememberClosed();
  });
  notice.hidden = false;
}

// Only the tab remembers it, since the next visitor may be another pupil.
function rememberClosed() {
  try {
    sessionStorage.setItem(CLOSED, "");
  } catch {
    // Storage is blocked, so the notice comes back after a reload.
  }
}

function wasClosed() {
  try {
    return sessionStorage.getItem(CLOSED) !== null;
  } catch {
    return false;
  }
}
