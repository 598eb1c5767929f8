// The narrow layout, by touch alone.

import assert from "node:assert/strict";

import { PHONE } from "./harness.js";
import { CLOSE_UP, codeOf, visitInAll } from "./visits.js";

// In CSS pixels.
const MISS = 8;

visitInAll("a first visit on a phone wins a level by taps that land 8 pixels off centre", async (open) => {
  const tab = await open();
  const taps = ["Choose", "Menu", "Campaign", "Play", "Orders", "Forward 2", "Give the order", "→ East", "Give the order", "Forward 3", "Give the order"];
  for (const [number, label] of taps.entries()) {
    const [x, y] = await tab.middleOf(new RegExp(`^${label}$`));
    const angle = (number * 3 * Math.PI) / 4;
    await tab.tapAt(x + MISS * Math.cos(angle), y + MISS * Math.sin(angle));
    assert.equal(await tab.hasKeyboard(), false, `${label} brought up the keyboard`);
    // The selection screen has a Menu too, until its flourish is over.
    if (label === "Choose") await tab.sees(/^Orders$/, "Button");
  }
  for (const solved of [false, false, true]) assert.equal((await tab.traced("order")).solved, solved);
  await tab.sees(/3 of 3 medals/);
}, PHONE);

// Android's keyboard takes its room from the page.
async function shrinkPage(tab, height) {
  await tab.page.setViewportSize({ width: PHONE.viewport.width, height });
  await isAsHighAs(tab, height);
}

// Safari's lies over the page, and only the visual viewport tells of it.
async function coverPage(tab, height) {
  await tab.page.evaluate((value) => {
    Object.defineProperty(visualViewport, "height", { value, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
  }, height);
  await isAsHighAs(tab, height);
}

async function isAsHighAs(tab, height) {
  await tab.until(`a height of ${height}`, (height) => Math.abs(document.getElementById("game").height / devicePixelRatio - height) < 1, height);
  await tab.settle();
}

visitInAll("with the keyboard up, the field and the line stay in view, and so does a dialog's box", async (open) => {
  const [tab, whole, left] = [await open(`#${codeOf(CLOSE_UP)}`), PHONE.viewport.height, 380];
  const isInView = async (pattern, role, leastHeight) => {
    const [, top, , bottom] = await tab.areaOf(pattern, role);
    assert.ok(top >= 0 && bottom <= left && bottom - top >= leastHeight, `${pattern} is from ${top} to ${bottom}`);
    assert.equal(await tab.hasKeyboard(), true);
  };
  for (const [leave, order] of [[shrinkPage, "e"], [coverPage, "w"]]) {
    await tab.tap(/^Order$/, "TextInput");
    await leave(tab, left);
    await tab.type(order);
    await isInView(/^The field/, "Image", 150);
    await isInView(/^Order$/, "TextInput", 14);
    await tab.tap(/^Give the order/);
    await tab.traced("order");
    await isInView(/^Order$/, "TextInput", 14);
    await leave(tab, whole);
  }

  await tab.press("Control+o");
  await tab.tap(/^Link or share code/, "TextInput");
  await coverPage(tab, left);
  await isInView(/^Link or share code/, "TextInput", 14);
}, { ...PHONE, deviceScaleFactor: 1 });
