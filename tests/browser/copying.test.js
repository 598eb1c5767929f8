// A browser that copies only during a press on the page's own elements, as WebKit may.

import assert from "node:assert/strict";

import { CLOSE_UP, codeOf, visitInAll } from "./visits.js";

visitInAll("a copy that the browser refuses is offered with a button, and the keys then come back", async (open) => {
  const tab = await open();
  await tab.page.evaluate((code) => {
    const copy = document.execCommand.bind(document);
    document.execCommand = (name) => document.getElementById("copying").open && copy(name);
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
    location.hash = code;
  }, codeOf(CLOSE_UP));
  await tab.sees(/^Close up/);
  await tab.press("Control+k");
  const offered = await tab.until("the offer", () => document.getElementById("copying").open && document.getElementById("text-to-copy").value);
  assert.ok(offered.endsWith(`#${codeOf(CLOSE_UP)}`));

  await tab.pressCopyIfAsked();
  await tab.until("the keys", () => !document.getElementById("copying").open && document.activeElement.id === "keys");
  assert.equal(await tab.clipboard(), offered);
  assert.equal((await tab.order("w")).order, "Turn West!");
});
