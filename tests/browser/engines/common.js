// What the engines share. Each of them exports `launch`, `newVisitor`, `tap` and `clipboard`, and
// `nextDownload` if it can.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";

// `variable` may name another program than the usual one.
export function findProgram(variable, usual) {
  const name = process.env[variable] ?? usual;
  const places = process.env.PATH.split(path.delimiter).map((folder) => path.resolve(folder, name));
  return places.find(existsSync) ?? assert.fail(`${name} is not on PATH. Set ${variable} to its path.`);
}

// That of the X server, for a browser that has a window.
export const systemClipboard = {
  read: () => spawnSync("xclip", ["-selection", "clipboard", "-out"], { encoding: "utf8" }).stdout,
  // xclip returns before it has taken the clipboard.
  write(_, input) {
    execFileSync("xclip", ["-selection", "clipboard"], { input, stdio: ["pipe", "ignore", "ignore"] });
    for (let tries = 0; this.read() !== input; tries++) assert.ok(tries < 1000, "xclip did not take the clipboard");
  },
};

// It runs in the page, where the browser cannot emulate a touch screen.
export function pretendToHaveNoMouse() {
  const ask = matchMedia.bind(window);
  window.matchMedia = (query) => ask(query === "(pointer: coarse)" ? "all" : query);
}
