// The system's WebKitGTK in a window. Playwright drives only its own build of WebKit, so this speaks plain WebDriver, and
// gives it the few methods of Playwright that `Tab` uses. A visitor has one tab.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { findProgram, pretendToHaveNoMouse } from "./common.js";

export { systemClipboard as clipboard } from "./common.js";

const KEYS = {
  Backspace: "\uE003", Tab: "\uE004", Enter: "\uE006", "\n": "\uE006", Shift: "\uE008", Control: "\uE009", Alt: "\uE00A",
  Escape: "\uE00C", End: "\uE010", Home: "\uE011", ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  ...Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`F${n + 1}`, String.fromCharCode(0xe031 + n)])),
};

// WebDriver cannot run a script before the page's own, so the tests' server puts these into the page.
export const firstScripts = [];

export async function launch() {
  return { close() {} };
}

// GTK takes only whole pixel ratios, and only from the environment, so each visitor has a driver of its own.
export async function newVisitor(_, { viewport, deviceScaleFactor = 1, hasTouch }) {
  const port = await freePort();
  const env = { ...process.env, GDK_SCALE: `${Math.round(deviceScaleFactor)}` };
  const driver = spawn(findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
  // A visitor who fails to start must not keep the tests from ending.
  driver.unref();
  process.once("exit", () => driver.kill());
  const address = `http://127.0.0.1:${port}`;
  for (let tries = 0; !(await fetch(`${address}/status`).catch(() => null)); await sleep(100)) {
    assert.ok(tries++ < 300, "WebKitWebDriver did not start");
  }
  const { sessionId } = await call("POST", `${address}/session`, { capabilities: {} });
  const page = new Page(`${address}/session/${sessionId}`);
  await page.setViewportSize(viewport);
  const visitor = {
    addInitScript: (script, argument) => firstScripts.push(`(${script})(${source(argument)});`),
    setDefaultTimeout(milliseconds) {
      page.patience = milliseconds;
    },
    newPage: () => page,
    async close() {
      firstScripts.length = 0;
      await call("DELETE", page.session).finally(() => driver.kill());
    },
  };
  visitor.addInitScript(collectFaults);
  if (hasTouch) visitor.addInitScript(pretendToHaveNoMouse);
  return visitor;
}

// This driver turns a finger into a mouse, so the events are made in the page.
export function tap(page, clientX, clientY) {
  const touch = (at) => {
    const target = document.elementFromPoint(at.clientX, at.clientY);
    for (const name of ["pointerdown", "pointerup"]) {
      target.dispatchEvent(new PointerEvent(name, { ...at, pointerType: "touch", pointerId: 9, bubbles: true }));
    }
  };
  return page.evaluate(touch, { clientX, clientY });
}

function collectFaults() {
  const [faults, report] = [(window.faults = []), console.error];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));
  console.error = (...parts) => {
    faults.push(parts.join(" "));
    report(...parts);
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function call(method, address, body) {
  const response = await fetch(address, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, `WebKitWebDriver: ${value?.error}: ${value?.message}`);
  return value;
}

// JSON has no patterns.
function source(value) {
  if (Array.isArray(value)) return `[${value.map(source)}]`;
  return value instanceof RegExp ? `${value}` : (JSON.stringify(value) ?? "undefined");
}

class Page extends EventEmitter {
  keyboard = {
    press: (chord) => this.strike([chord.split("+")]),
    type: (text) => this.strike([...text].map((letter) => [letter])),
  };

  mouse = {
    click: (x, y) => {
      const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
      const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return this.post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };

  constructor(session) {
    super();
    this.session = session;
  }

  post(command, body = {}) {
    return call("POST", `${this.session}/${command}`, body);
  }

  strike(chords) {
    const move = (type, keys) => keys.map((key) => ({ type, value: KEYS[key] ?? key }));
    const actions = chords.flatMap((keys) => [...move("keyDown", keys), ...move("keyUp", keys.toReversed())]);
    return this.post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async goto(url) {
    await this.post("timeouts", { script: this.patience });
    await this.post("url", { url });
  }

  reload() {
    return this.post("refresh");
  }

  // The window's toolbar keeps it at least 447 pixels wide.
  async setViewportSize({ width, height }) {
    this.toolbar ??= await this.evaluate(() => outerHeight - innerHeight);
    await this.post("window/rect", { width, height: height + this.toolbar });
  }

  async evaluate(run, argument) {
    const script = `return (async () => [await (${run})(${source(argument)}), window.faults?.splice(0) ?? []])();`;
    const [value, faults] = await this.post("execute/sync", { script, args: [] });
    for (const fault of faults) this.emit("pageerror", new Error(fault));
    return value;
  }

  async waitForFunction(find, argument, { polling }) {
    for (const began = Date.now(); Date.now() - began < this.patience; await sleep(polling)) {
      const value = await this.evaluate(find, argument);
      if (value) return { jsonValue: () => value };
    }
    throw new Error("The time is up.");
  }

  waitForTimeout(milliseconds) {
    return sleep(milliseconds);
  }

  async screenshot() {
    return Buffer.from(await call("GET", `${this.session}/screenshot`), "base64");
  }
}
