// Starts the game. `fallIn` is all that the game asks of the page; src/game/platform/browser/page.rs declares it.

import { canvasSize, fitCanvas, longestSide, pixelRatio } from "./canvas.js";
import { copy } from "./copying.js";
import * as curtain from "./curtain.js";
import { onEvent, send, takeEvents } from "./events.js";
import * as files from "./files.js";
import { isMac, listenToKeys } from "./keys.js";
import { guardSaves, keepForOffline } from "./lasting.js";
import { MissingFile, load } from "./loader.js";
import { setOutline } from "./outline.js";
import { fitStage, setFullScreen, setIcon } from "./screen.js";
import { addSound, hasSound, playSound } from "./sound.js";
import { listenToTaps } from "./touch-keyboard.js";
import { download, listenToDrops, paste, upload } from "./transfer.js";
import { listenToTyping } from "./typing.js";
import { prepareWorkers, startWorker, stopWorker } from "./workers.js";

const options = new URLSearchParams(location.search);
// What the tab remembers across a reload.
let tabState = history.state;

globalThis.fallIn = {
  files, onEvent, takeEvents, isMac, setOutline, canvasSize, pixelRatio, setFullScreen, setIcon, addSound, hasSound,
  playSound, copy, paste, download, upload, startWorker, stopWorker,
  address: () => location.origin + location.pathname,
  option: (name) => options.get(name) ?? (name === "profile" ? keptProfile() : null),
  keepProfile,
  isTouchScreen: () => matchMedia("(pointer: coarse)").matches,
  after: (milliseconds, then) => void setTimeout(then, milliseconds),
  ready,
  crashed,

  // These are filled only with ?trace in the address.
  trace: "",
  controls: [],
  addToTrace: (lines) => void (fallIn.trace += lines),
  setControls: (json) => void (fallIn.controls = JSON.parse(json)),
};

// A reloaded tab goes on with the profile that was chosen in it, whatever its address said or another tab has chosen.
function keepProfile(name) {
  const address = new URL(location.href);
  if ((address.searchParams.get("profile") ?? name) !== name) address.searchParams.delete("profile");
  tabState = { profile: name };
  history.replaceState(tabState, "", address);
}

function keptProfile() {
  return tabState?.profile ?? null;
}

function ready() {
  curtain.lift();
  guardSaves();
  keepForOffline();
}

// The cause names places in the source, which mean nothing to a player.
function crashed(cause) {
  console.error(cause);
  curtain.fail(
    "The game has stopped.",
    "Reload to go on from your last save. If it stops again, close other tabs or update the browser. " +
      "The browser's console has the details for a report.",
  );
}

// A trap, or an exception that passes through the module, skips the game's own report. Other errors leave it running.
function noticeCrash(error) {
  if (error instanceof WebAssembly.RuntimeError || /wasm-function/.test(error?.stack)) crashed(error);
}

// The code leaves the address once it is read, or a reload would take the player back to it from wherever he is by then.
function openLink() {
  const code = location.hash.slice(1);
  if (!code) return;
  history.replaceState(tabState, "", location.pathname + location.search);
  // Mail programs break long links, and the browser then escapes the white space.
  send({ link: code.replace(/%(20|09|0A|0D)/gi, "") });
}

async function start() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    return curtain.fail("This browser cannot run the game.", "Use a recent Chrome, Edge, Firefox or Safari.");
  }
  const longest = longestSide();
  if (!longest) {
    return curtain.fail(
      "The game needs WebGL2, which this browser has switched off or lacks.",
      "Turn on graphics acceleration in the browser's settings, or update the browser and the graphics driver. " +
        "The desktop version of Fall In does not need it.",
    );
  }
  if (getComputedStyle(document.getElementById("stage")).position !== "fixed") {
    return curtain.fail("The game could not be loaded.", "Check the connection and reload. The page's style is missing.");
  }
  let loaded;
  try {
    loaded = await load(curtain.showProgress);
  } catch (error) {
    console.error(error);
    const cause = error instanceof MissingFile ? error.message : "The download was cut short or damaged, or memory ran out.";
    return curtain.fail("The game could not be loaded.", `Check the connection and reload. ${cause}`);
  }
  addEventListener("error", ({ error }) => noticeCrash(error));
  addEventListener("unhandledrejection", ({ reason }) => noticeCrash(reason));
  document.getElementById("game").addEventListener("webglcontextlost", () => crashed("the graphics were reset."));
  prepareWorkers(loaded);
  fitStage();
  fitCanvas(longest);
  listenToKeys(loaded.game.isForBrowser);
  listenToTyping();
  listenToTaps();
  listenToDrops();
  addEventListener("hashchange", openLink);
  openLink();
  loaded.game.play();
}

start().catch(crashed);
