// Headless Chromium, through Playwright.

import { chromium } from "playwright-core";

import { findProgram } from "./common.js";

export function launch() {
  // SwiftShader draws without a graphics card.
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
  return chromium.launch({ executablePath: findProgram("CHROMIUM", "chromium"), args });
}

export function newVisitor(browser, device) {
  return browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
}

export function tap(page, x, y) {
  return page.touchscreen.tap(x, y);
}

export async function nextDownload(page, timeout) {
  const download = await page.waitForEvent("download", { timeout });
  return { name: download.suggestedFilename(), file: await download.path() };
}

export const clipboard = {
  read: (page) => page.evaluate(() => navigator.clipboard.readText()),
  write: (page, text) => page.evaluate((text) => navigator.clipboard.writeText(text), text),
};
