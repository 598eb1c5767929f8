// What the files of tests share: a browser and a host for each file, and a fresh visitor for each test.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";

import { ENGINE, Host, SMALLEST, Tab, desktop } from "./harness.js";

export const CLOSE_UP = "title = 'Close up'\nrank = 'corporal'\nfield = '. ^ . . ^'\ngoal = 'o o . . .'\n";
export const codeOf = (level) => desktop(["share", "-"], level);

export let host;
before(async () => (host = await Host.start()));
after(() => host.stop());

// `play` gets a function that opens a tab of one visitor. No tab may report a fault, or ask another host for anything.
function visitIn(engines) {
  return (name, play, device = SMALLEST) => {
    test(name, { skip: !engines.includes(ENGINE) }, async (t) => {
      const [visitor, tabs] = [await host.newVisitor(device), []];
      t.after(() => visitor.close());
      const open = async (ending = "") => {
        tabs.push(await Tab.open(visitor, `${host.address}?trace${ending}`));
        return tabs.at(-1);
      };
      await play(open, visitor, t);
      assert.deepEqual(tabs.flatMap((tab) => tab.faults), []);
      assert.deepEqual(tabs.flatMap((tab) => tab.requests).filter((address) => !address.startsWith(host.address)), []);
    });
  };
}

// A test runs wherever the driver can do what it needs. Firefox's cannot upload a folder, and WebKit's has no second
// tab, download, upload or locator.
export const visit = visitIn(["chromium", "firefox"]);
export const visitInAll = visitIn(["chromium", "firefox", "webkit"]);
export const visitInChromium = visitIn(["chromium"]);
