// The system's own Firefox in a window, which Playwright drives over WebDriver BiDi.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { firefox } from "playwright-core";

import { findProgram, pretendToHaveNoMouse } from "./common.js";

export { systemClipboard as clipboard } from "./common.js";

export async function launch() {
  const firefoxUserPrefs = { "webgl.force-enabled": true, "dom.w3c_touch_events.enabled": 1 };
  const executablePath = findProgram("FIREFOX", "firefox-esr");
  const env = { ...process.env, PULSE_SERVER: await startSoundServer() };
  return firefox.launch({ channel: "moz-firefox", executablePath, headless: false, firefoxUserPrefs, env });
}

// Firefox plays nothing without a device. This one is silent, and ends with the tests.
async function startSoundServer() {
  const home = mkdtempSync(path.join(tmpdir(), "fall-in-sound-"));
  const socket = path.join(home, "socket");
  const modules = ["module-null-sink", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
  const options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", ...modules.map((it) => `--load=${it}`)];
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home };
  const server = spawn("pulseaudio", options, { env, stdio: "ignore" });
  server.unref();
  process.once("exit", () => {
    server.kill("SIGKILL");
    rmSync(home, { recursive: true });
  });
  for (let tries = 0; !existsSync(socket); await sleep(100)) assert.ok(tries++ < 300, "pulseaudio did not start");
  return `unix:${socket}`;
}

export async function newVisitor(browser, { viewport, deviceScaleFactor, userAgent, hasTouch }) {
  const visitor = await browser.newContext({ viewport, deviceScaleFactor, userAgent });
  if (hasTouch) await visitor.addInitScript(pretendToHaveNoMouse);
  // The driver dismisses a file picker before it sets the files.
  await visitor.addInitScript(() => addEventListener("cancel", (event) => event.stopPropagation(), { capture: true }));
  return visitor;
}

// Over BiDi, Playwright sends no taps and misses a link's download. This is private to it, so its version is pinned.
function sessionOf(page) {
  return page._connection.toImpl(page).delegate._session;
}

export function tap(page, x, y) {
  const session = sessionOf(page);
  const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
  const finger = { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions };
  return session.send("input.performActions", { context: session.sessionId, actions: [finger] });
}

export async function nextDownload(page, timeout) {
  const next = (name) => once(sessionOf(page), `browsingContext.${name}`, { signal: AbortSignal.timeout(timeout) });
  const [[began], [ended]] = await Promise.all([next("downloadWillBegin"), next("downloadEnd")]);
  return { name: began.suggestedFilename, file: ended.filepath };
}
