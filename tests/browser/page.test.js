// The page's own parts on a phone: the notice about saves, and the curtain.

import assert from "node:assert/strict";

import { PHONE } from "./harness.js";
import { host, visitInChromium } from "./visits.js";

// Returns the part's height.
async function fitsPhone(page, id) {
  const measure = (id) => {
    const part = document.getElementById(id);
    const shown = [...part.querySelectorAll("h1, p, a, button")].filter((it) => it.checkVisibility() && it.textContent);
    const isUnfit = (it) => {
      const { left, top, right, bottom, width, height } = it.getBoundingClientRect();
      const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      const isTooSmall = it.matches("a, button") && Math.min(width, height) < 44;
      return isOutside || isTooSmall || parseFloat(getComputedStyle(it).fontSize) < 14;
    };
    return { count: shown.length, unfit: shown.filter(isUnfit).map((it) => it.textContent), height: part.offsetHeight };
  };
  const { count, unfit, height } = await page.evaluate(measure, id);
  assert.deepEqual([count, unfit], [4, []]);
  return height;
}

visitInChromium("the notice and the curtain can be read and tapped, and the notice leaves the game its room", async (_, visitor) => {
  const page = await visitor.newPage();
  // This gives the longest advice, and spares starting the game.
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(host.address);
  await page.getByText("The game needs WebGL2").waitFor();
  await page.evaluate(() => {
    const frame = Object.assign(document.createElement("iframe"), { src: location.href });
    frame.style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
    document.body.append(frame);
  });
  await page.frameLocator("iframe").getByText("The game needs WebGL2").waitFor();
  const [, frame] = page.frames();
  await frame.evaluate(() => fallIn.ready());
  for (const viewport of [{ width: 360, height: 640 }, { width: 780, height: 340 }]) {
    await page.setViewportSize(viewport);
    await frame.waitForFunction((width) => innerWidth === width, viewport.width);
    await fitsPhone(page, "curtain");
    const height = await fitsPhone(frame, "notice");
    assert.ok(height <= viewport.height / 5, `the notice is ${height} pixels high`);
  }
}, { ...PHONE, deviceScaleFactor: 1 });
