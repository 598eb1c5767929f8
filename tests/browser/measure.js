// Prints the figures of docs/performance.md.

import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";

import { Host, SITE, Tab, gzipBytes } from "./harness.js";

const TRIES = 5;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

console.log(`the folder in gzip: ${megabytes(await gzipBytes())}`);
console.log(`the module unpacked: ${megabytes(gunzipSync(await readFile(`${SITE}/fall-in.wasm.gz`)).length)}`);

const seconds = [];
for (let tried = 0; tried < TRIES; tried++) {
  const host = await Host.start();
  const tab = await Tab.open(await host.newVisitor(), `${host.address}?trace`);
  await tab.press("ArrowRight");
  await tab.traced("hover");
  seconds.push((await tab.page.evaluate(() => performance.now())) / 1000);
  await host.stop();
}
seconds.sort((one, other) => one - other);
console.log(`from the request to the first key's effect: ${seconds.map((it) => it.toFixed(1)).join(", ")} s`);
