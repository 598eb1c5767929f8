// The game as a screen reader meets it: by roles and names, with no look at the canvas or the trace.

import assert from "node:assert/strict";

import { ENGINE } from "./harness.js";
import { visitInAll } from "./visits.js";

// Chromium gives its own accessibility tree. The other drivers have none, so there the roles are read from the elements.
async function readTree({ page }) {
  if (ENGINE !== "chromium") {
    return page.evaluate(() => [...document.querySelectorAll("#room [role], #keys")].map((it) => ({
      role: it.role ?? "textbox", name: it.ariaLabel ?? it.textContent, value: it.value, isFocused: it === document.activeElement,
    })));
  }
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  await session.detach();
  return nodes.filter(({ ignored }) => !ignored).map(({ role, name, value, properties }) => ({
    role: role.value.replace("image", "img"), name: name?.value, value: value?.value ?? "",
    isFocused: properties.some((it) => it.name === "focused" && it.value.value),
  }));
}

async function finds(tab, role, pattern) {
  await tab.settle();
  const tree = await readTree(tab);
  return tree.find((it) => it.role === role && pattern.test(it.name));
}

// Waits for a new line in the live region, which it then empties.
async function hears(tab, pattern) {
  await tab.until(`${pattern} to be said`, (pattern) => pattern.test(document.querySelector("[aria-live]").textContent), pattern);
  await tab.page.evaluate(() => document.querySelector("[aria-live]").replaceChildren());
}

// A reader gives an element the focus and a click, and sends no pointer.
async function presses(tab, pattern) {
  await tab.until(`a button ${pattern}`, (pattern) => {
    const button = [...document.querySelectorAll("[role=button]:not([aria-disabled])")].find((it) => pattern.test(it.textContent));
    button?.focus();
    button?.click();
    return Boolean(button);
  }, pattern);
  await tab.settle();
}

visitInAll("a screen reader chooses a commander, changes an option and wins a level", async (open) => {
  const tab = await open();
  assert.ok(await finds(tab, "log", /^Announcements$/));
  assert.ok((await finds(tab, "textbox", /^Keys for the game$/)).isFocused);
  await tab.press("ArrowRight");
  await hears(tab, /E\.Honda/);
  await tab.press("Enter");
  await tab.traced("chosen");

  await tab.press("Escape");
  await hears(tab, /Fall In.*Continue/);
  assert.ok(await finds(tab, "dialog", /^Fall In$/));
  assert.equal(await finds(tab, "textbox", /^Order$/), undefined);
  assert.equal(await finds(tab, "img", /./), undefined, "what the dialog covers is still there");
  await presses(tab, /^Options/);
  await hears(tab, /Options/);
  await tab.press("ArrowDown");
  await tab.settle();
  const focused = await tab.page.evaluate(() => fallIn.controls.find((it) => it.focused).label);
  await hears(tab, new RegExp(focused));
  await tab.press("Escape Escape F3");
  await presses(tab, /^1-1 First steps/);

  await hears(tab, /Order/);
  assert.ok(await finds(tab, "img", /^The field/));
  await tab.type("forward 22");
  await tab.press("Backspace ArrowLeft");
  await tab.settle();
  const line = await finds(tab, "textbox", /^Order$/);
  assert.deepEqual([line.value, line.isFocused], ["forward 2", true]);
  assert.equal(await tab.page.evaluate(() => document.activeElement.selectionStart), 8);
  await presses(tab, /^Give the order/);
  await hears(tab, /facing north/);
  assert.equal((await finds(tab, "textbox", /^Order$/)).value, "");
  await tab.type("dance\n");
  await hears(tab, /dance/i);
  await presses(tab, /^Clear/);
  await tab.type("e\nf3\n");
  await hears(tab, /That is par/);
});
