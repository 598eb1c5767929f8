// A phone's keyboard, which sends edits and seldom keys; an input method; and the Paste button.

import assert from "node:assert/strict";

import { ENGINE, PHONE } from "./harness.js";
import { CLOSE_UP, codeOf, visitInAll, visitInChromium } from "./visits.js";

const DEVICE = { ...PHONE, deviceScaleFactor: 1 };

// Selects a part of the input if a range is given, and edits it with no key.
async function edit({ page }, command, text = "", range = null) {
  const run = ([command, text, range]) => {
    if (range) document.activeElement.setSelectionRange(...range);
    document.execCommand(command, false, text);
  };
  await page.evaluate(run, [command, text, range]);
}

// Only in Chromium.
async function compose({ page }, text, more = {}) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length, ...more });
}

// Both the game's line and the page's input.
async function holds(tab, text) {
  await tab.until(text, (text) => fallIn.controls.some(({ role, value }) => role === "TextInput" && value === text), text);
  await tab.settle();
  assert.equal((await tab.sees(/./, "TextInput")).value, text);
  assert.equal(await tab.page.evaluate(() => document.activeElement.value), text);
}

visitInAll("the keyboard comes at the first tap on the line, edits it, and stays for a suggestion", async (open) => {
  const tab = await open(`#${codeOf(CLOSE_UP)}`);
  assert.equal(await tab.hasKeyboard(), false);
  await tab.tap(/^Order$/, "TextInput");
  assert.equal(await tab.hasKeyboard(), true);

  await edit(tab, "insertText", "trun 🇬🇧 wexx");
  await holds(tab, "trun 🇬🇧 wexx");
  await tab.press("Backspace");
  await holds(tab, "trun 🇬🇧 wex");
  await edit(tab, "delete");
  await holds(tab, "trun 🇬🇧 we");
  // A correction reaches back from the caret, and the next one forward from it.
  await edit(tab, "insertText", "turn", [0, 4]);
  await holds(tab, "turn 🇬🇧 we");
  await edit(tab, "delete", "", [4, 9]);
  await holds(tab, "turn we");

  await tab.press("End");
  await tab.tap(/^(Suggestion: )?Turn West/);
  assert.equal(await tab.hasKeyboard(), true);
  assert.match(await tab.page.evaluate(() => document.activeElement.value), /^Turn West!?$/);
  await tab.press("Enter");
  assert.equal((await tab.traced("order")).order, "Turn West!");
  await holds(tab, "");

  if (ENGINE === "chromium") {
    // Android's keyboards take up a finished word again, and compose on from there.
    await edit(tab, "insertText", "for");
    await holds(tab, "for");
    await compose(tab, "forw", { replacementStart: 0, replacementEnd: 3 });
    await holds(tab, "forw");
    await compose(tab, "forwa");
    await holds(tab, "forwa");
    await tab.tap(/^(Suggestion: )?(Go )?forward/i);
    const suggested = (await tab.sees(/./, "TextInput")).value;
    await compose(tab, "x");
    await holds(tab, `${suggested}x`);
  }
  await tab.tap(/^The field/, "Image");
  assert.equal(await tab.hasKeyboard(), false);
}, DEVICE);

visitInChromium("Paste in Open takes a link from the clipboard, and says why if it cannot", async (open) => {
  const tab = await open();
  await tab.press("Control+o");
  await tab.putOnClipboard("");
  await tab.tap(/^Paste$/);
  await tab.sees(/no text on the clipboard/);

  await tab.putOnClipboard(`https://example.org/#${codeOf(CLOSE_UP)}`);
  await tab.press("Control+o");
  await tab.tap(/^Paste$/);
  await tab.sees(/^Close up/);

  await tab.page.evaluate(() => void (navigator.clipboard.readText = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  await tab.press("Control+o");
  await tab.tap(/^Paste$/);
  await tab.sees(/did not let the game read the clipboard/);
}, DEVICE);

visitInChromium("a desktop's input method puts its choice on the line once, and can be cancelled", async (open) => {
  const tab = await open(`#${codeOf(CLOSE_UP)}`);
  await tab.type("teach ");
  await holds(tab, "teach ");
  for (const text of ["e", "e'"]) await compose(tab, text);
  await holds(tab, "teach e'");
  await tab.page.keyboard.insertText("é");
  await holds(tab, "teach é");
  for (const text of ["x", ""]) {
    await compose(tab, text);
    await holds(tab, `teach é${text}`);
  }
});
