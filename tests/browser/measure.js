// Prints the figures of docs/performance.md.

import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";

import { BUILD, Host, SITE, Tab, gzipBytes } from "./harness.js";

const TRIES = 3;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

console.log(`the folder in gzip: ${megabytes(await gzipBytes())}`);
console.log(`the module unpacked: ${megabytes(gunzipSync(await readFile(`${SITE}/${BUILD}/fall-in.wasm.gz`)).length)}`);

// Of all the browser's processes. Unlike the clock, it says little about what else the machine is doing.
async function processorSeconds(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

for (let tried = 0; tried < TRIES; tried++) {
  const host = await Host.start();
  const [session, tab] = [await host.browser.newBrowserCDPSession(), new Tab(await (await host.newVisitor()).newPage())];
  const before = await processorSeconds(session);
  await tab.page.goto(`${host.address}?trace`);
  await tab.ready();
  await tab.press("ArrowRight");
  await tab.traced("hover");
  const [clock, used] = [(await tab.page.evaluate(() => performance.now())) / 1000, (await processorSeconds(session)) - before];
  console.log(`from the request to the first key's effect: ${clock.toFixed(1)} s, and ${used.toFixed(1)} s of processor time`);
  await host.stop();
}
