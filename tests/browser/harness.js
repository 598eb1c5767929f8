// Serves the built folder on loopback, as a plain host would, and plays it in a browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { readFile, readdir } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

export const ENGINE = process.env.FALL_IN_ENGINE ?? "chromium";
const engine = await import(`./engines/${ENGINE}.js`);

export const SITE = process.env.FALL_IN_SITE ?? assert.fail("Run this with scripts/web.");
// The folder in it that holds the scripts and the module.
export const BUILD = readdirSync(SITE).find((name) => name.startsWith("build-"));
const ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36";
// Most of a test's time goes into drawing without a graphics card.
export const SMALLEST = { viewport: { width: 800, height: 600 } };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true, userAgent: ANDROID };
export const PHONE = { ...TABLET, viewport: { width: 390, height: 720 }, deviceScaleFactor: 2 };

// In milliseconds. Every wait is for a condition, so only a failure takes this long.
const PATIENCE = Number(process.env.FALL_IN_PATIENCE ?? 120_000);
// The game must work from any folder of a host.
const FOLDER = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".png": "image/png" };

// Runs the desktop's console, and returns what it prints.
export function desktop(args, input = "") {
  return execFileSync(process.env.FALL_IN, args, { input, encoding: "utf8" }).trim();
}

// The bytes of each file, by its path in the site.
async function readSite() {
  const files = new Map();
  for (const name of await readdir(SITE, { recursive: true })) {
    if (name !== BUILD) files.set(name, await readFile(path.join(SITE, name)));
  }
  return files;
}

// As a host that compresses would send it.
export async function gzipBytes() {
  let total = 0;
  for (const [name, bytes] of await readSite()) total += (name.endsWith(".gz") ? bytes : gzipSync(bytes)).length;
  return total;
}

// A test may change its `files` and their `types`.
export class Server {
  static async start() {
    const server = Object.assign(new Server(), { files: await readSite(), types: { ...TYPES } });
    server.http = createServer((request, response) => server.answer(request, response)).listen(0, "127.0.0.1");
    await once(server.http, "listening");
    server.address = `http://127.0.0.1:${server.http.address().port}${FOLDER}`;
    return server;
  }

  answer(request, response) {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname === FOLDER ? "index.html" : pathname.slice(FOLDER.length);
    let bytes = this.files.get(name);
    if (!pathname.startsWith(FOLDER) || !bytes) return response.writeHead(404).end();
    if (name === "index.html" && engine.firstScripts) {
      bytes = Buffer.from(bytes.toString().replace("<title>", () => `<script>${engine.firstScripts.join("")}</script><title>`));
    }
    const type = this.types[path.extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Length": bytes.length }).end(bytes);
  }

  stop() {
    this.http.close();
    this.http.closeAllConnections();
  }
}

export class Host {
  static async start() {
    const host = new Host();
    host.server = await Server.start();
    host.address = host.server.address;
    host.browser = await engine.launch();
    return host;
  }

  // A visitor with empty storage.
  async newVisitor(device = LAPTOP) {
    const visitor = await engine.newVisitor(this.browser, device);
    visitor.setDefaultTimeout(PATIENCE);
    return visitor;
  }

  async stop() {
    await this.browser.close();
    this.server.stop();
  }
}

// The game in one tab. It is read through the trace and the list of controls, which `?trace` switches on.
export class Tab {
  static async open(visitor, address) {
    const tab = new Tab(await visitor.newPage());
    await tab.page.goto(address);
    await tab.ready();
    return tab;
  }

  constructor(page) {
    Object.assign(this, { page, faults: [], requests: [], linesRead: 0 });
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("request", (request) => /^(blob|data):/.test(request.url()) || this.requests.push(request.url()));
  }

  async ready() {
    this.linesRead = 0;
    await this.until("the first picture", () => document.getElementById("curtain").hidden);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  // Waits until `find`, which runs in the page, returns something.
  async until(what, find, argument) {
    try {
      return await (await this.page.waitForFunction(find, argument, { polling: 50 })).jsonValue();
    } catch (cause) {
      const shown = await this.labels().catch(() => []);
      throw new Error(`Waited in vain for ${what}. Faults: ${this.faults}. On screen: ${shown.join(" | ")}`, { cause });
    }
  }

  labels() {
    return this.page.evaluate(() => fallIn.controls.map(({ label }) => label));
  }

  // A control whose label matches. With a `role`, text that only mentions the control is passed over.
  sees(pattern, role) {
    const find = ([pattern, role]) => fallIn.controls.find((it) => it.area && pattern.test(it.label) && (!role || it.role === role));
    return this.until(pattern, find, [pattern, role]);
  }

  loses(pattern) {
    return this.until(`${pattern} to go`, (pattern) => !fallIn.controls.some(({ label }) => pattern.test(label)), pattern);
  }

  // The next line of the trace that has this key.
  async traced(key) {
    const find = ([key, from]) => {
      const lines = fallIn.trace.split("\n").slice(0, -1).map((line) => JSON.parse(line));
      const at = lines.findIndex((line, number) => number >= from && key in line);
      return at >= 0 && [lines[at], at + 1];
    };
    let line;
    [line, this.linesRead] = await this.until(`"${key}" in the trace`, find, [key, this.linesRead]);
    return line;
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  type(text) {
    return this.page.keyboard.type(text);
  }

  // Returns the order's line of the trace.
  async order(text) {
    await this.type(`${text}\n`);
    return this.traced("order");
  }

  // In CSS pixels. A new dialog moves as it is measured, so this waits for the frames to stop.
  async areaOf(pattern, role = "Button") {
    await this.sees(pattern, role);
    await this.settle();
    const { area } = await this.sees(pattern, role);
    const ratio = await this.page.evaluate(() => document.getElementById("game").width / innerWidth);
    return area.map((side) => side / ratio);
  }

  async middleOf(pattern, role) {
    const [left, top, right, bottom] = await this.areaOf(pattern, role);
    return [(left + right) / 2, (top + bottom) / 2];
  }

  settle() {
    return this.page.evaluate(async () => {
      for (let quiet = 0, last; quiet < 5; last = fallIn.controls, await new Promise(requestAnimationFrame)) {
        quiet = last === fallIn.controls ? quiet + 1 : 0;
      }
    });
  }

  // A key in the same frame would overtake the click.
  async click(pattern) {
    await this.page.mouse.click(...(await this.middleOf(pattern)));
    await this.settle();
  }

  async tap(pattern, role) {
    await this.tapAt(...(await this.middleOf(pattern, role)));
  }

  async tapAt(x, y) {
    await engine.tap(this.page, x, y);
    await this.settle();
  }

  // Whether a phone would show its keyboard.
  hasKeyboard() {
    return this.page.evaluate(() => document.activeElement.inputMode === "text");
  }

  putOnClipboard(text) {
    return engine.clipboard.write(this.page, text);
  }

  async paste(text) {
    await this.putOnClipboard(text);
    await this.press("Control+v");
  }

  // WebKit sometimes wants a press of its own.
  async pressCopyIfAsked() {
    const middle = await this.page.evaluate(() => {
      const { x, y, width, height } = document.getElementById("copy-now").getBoundingClientRect();
      return width > 0 && [x + width / 2, y + height / 2];
    });
    if (middle) await this.page.mouse.click(...middle);
  }

  // What the keys put on the clipboard.
  async copied(keys) {
    const NOTHING = "nothing yet";
    await this.putOnClipboard(NOTHING);
    await this.press(keys);
    for (const began = Date.now(); ["", NOTHING].includes(await this.clipboard()); await this.settle()) {
      await this.pressCopyIfAsked();
      if (Date.now() - began > PATIENCE) assert.fail(`${keys} copied nothing. On screen: ${(await this.labels()).join(" | ")}`);
    }
    return this.clipboard();
  }

  clipboard() {
    return engine.clipboard.read(this.page);
  }

  // The name and the bytes of the file that `act` has the browser download.
  async downloaded(act) {
    const [{ name, file }] = await Promise.all([engine.nextDownload(this.page, PATIENCE), act()]);
    return { name, buffer: await readFile(file) };
  }

  // `files` is a folder's path, or a file's name and bytes.
  async upload(act, files) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), act()]);
    await chooser.setFiles(typeof files === "string" ? files : { mimeType: "text/plain", ...files });
  }
}
