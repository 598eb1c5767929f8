// The game as a visitor meets it. What is the same code as on the desktop is tested there.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { BUILD, ENGINE, Server, TABLET, Tab, desktop, gzipBytes } from "./harness.js";
import { CLOSE_UP, codeOf, host, visit, visitInAll, visitInChromium } from "./visits.js";

async function temporaryFolder(t) {
  const folder = await mkdtemp(path.join(tmpdir(), "fall-in-"));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

// A server that the test may change or stop.
async function ownServer(t) {
  const server = await Server.start();
  t.after(() => server.stop());
  return server;
}

// Waits until this build, and no other, is kept for playing offline.
async function isKept(tab, build) {
  const check = async (build) => {
    const [{ active }, names] = [await navigator.serviceWorker.ready, await caches.keys()];
    return active.state === "activated" && names.length === 1 && names[0].endsWith(build);
  };
  for (let tries = 0; !(await tab.page.evaluate(check, build)); tries++) {
    assert.ok(tries < 600, `${build} was not kept`);
    await tab.page.waitForTimeout(200);
  }
}

async function medalsOfTheFirstLevel(tab) {
  await tab.press("F3 ArrowRight ArrowLeft ArrowLeft");
  for (;;) {
    const { hover, medals } = await tab.traced("hover");
    if (hover === "First steps") return medals;
  }
}

async function playAs(tab, name) {
  await tab.sees(/^Who is playing/);
  await tab.sees(/^Your name/, "TextInput");
  await tab.type(`${name}\n`);
  await tab.loses(/^Who is playing/);
  await tab.sees(/^Hand in/);
  await tab.settle();
}

// As if the files had been dragged onto the page together.
function drop(tab, files) {
  const dispatch = (files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  };
  return tab.page.evaluate(dispatch, files);
}

test("the download is at most 9 MB in gzip", async () => {
  const bytes = await gzipBytes();
  assert.ok(bytes <= 9e6, `it is ${bytes} bytes`);
});

visitInAll("a commander wins with a hint, the medal survives a reload, and a link opens", async (open) => {
  const tab = await open();
  await tab.press("ArrowRight Enter");
  assert.equal((await tab.traced("chosen")).chosen, "E.Honda");
  await tab.press("F3 Enter");
  await tab.order("go forward 2 steps");
  // The level has two hints of its own before the solver's.
  await tab.press("F2 F2 F2");
  await tab.sees(/The shortest way from here takes 2 orders/);
  await tab.press("F2");
  await tab.sees(/Next: Turn East!/);
  await tab.order("turn east");
  assert.equal((await tab.order("go forward 3 steps")).solved, true);
  await tab.sees(/^3 of 3 medals/);

  await tab.reload();
  assert.equal(await medalsOfTheFirstLevel(tab), 3);

  const link = `${host.address}#${codeOf(CLOSE_UP)}`;
  await tab.page.evaluate((link) => (location.hash = new URL(link).hash), link);
  await tab.sees(/^Close up/);
  assert.equal(await tab.copied("Control+k"), link);
  assert.equal(await tab.page.evaluate(() => location.href), `${host.address}?trace`);

  for (const [damaged, complaint] of [[codeOf(CLOSE_UP).slice(0, -5), /damaged or cut short/], ["ALLIN1X", /link is damaged/]]) {
    await tab.page.evaluate((code) => (location.hash = code), damaged);
    await tab.sees(complaint);
    await tab.press("Escape");
    await tab.loses(complaint);
  }

  await tab.paste("turn west\nforward 3\n");
  await tab.traced("order");
  assert.equal((await tab.traced("order")).solved, true);
  // The code has no par, so a worker has proved it.
  await tab.sees(/That is par/);
});

visit("typing goes on during a search, and Esc ends its worker", async (open, visitor) => {
  // A real search could end before it is cancelled.
  await visitor.route("**/worker.js", (route) => route.fulfill({ body: "onmessage = ({ data }) => { while (data.request); };" }));
  const tab = await open();
  await tab.press("F3 Enter F2 F2 F2");
  await tab.sees(/^Thinking/);
  await tab.type("turn");
  await tab.until("the typed word", () => fallIn.controls.some(({ role, value }) => role === "TextInput" && value === "turn"));
  await tab.page.evaluate(() => {
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
      globalThis.hasEnded = true;
      terminate.call(this);
    };
  });
  await tab.press("Escape");
  await tab.until("the worker's end", () => globalThis.hasEnded);
  await tab.loses(/^Thinking/);
});

visitInAll("a seed and a date give what they give on the desktop", async (open, visitor) => {
  // Only the date is moved, since the game's timers and animations need the real clock.
  await visitor.addInitScript(() => {
    const shift = Date.UTC(2027, 1, 1, 12) - Date.now();
    globalThis.Date = class extends Date {
      constructor(...parts) {
        super(...(parts.length ? parts : [Date.now()]));
      }
      static now = () => super.now() + shift;
    };
  });
  const tab = await open("&seed=11");
  await tab.press("Enter");
  const scattered = JSON.parse(desktop(["orders", "--format", "json", "--seed", "11"], "scatter\n"));
  assert.deepEqual(await tab.order("scatter"), scattered);

  const generated = (rank, par, seed) => desktop(["generate", "--rank", rank, "--par", `${par}`, "--seed", `${seed}`]);
  await tab.press("Escape");
  await tab.click(/^More games/);
  await tab.click(/^Daily drill/);
  await tab.click(/^Play today's/);
  await tab.sees(/^Daily drill 2027-02-01/);
  const daily = generated("sergeant", 3, 20270201).replace(/^title = .*$/m, 'title = "Daily drill 2027-02-01"');
  assert.equal(await tab.copied("Control+k"), `${host.address}#${codeOf(daily)}`);

  for (const company of ["Greenhorn", "Corporal", "Sergeant", "Mixed"]) {
    for (const [par, seed] of [[2, 1], [4, 2 ** 40]]) {
      const ask = (request) => new Promise((then) => fallIn.startWorker("generate", request, () => {}, then));
      const answer = await tab.page.evaluate(ask, JSON.stringify({ Single: { recipe: { company, par }, seed } }));
      const [, { title, hint, solution }] = JSON.parse(answer).Ok;
      const level = desktop(["generate", "--polite", "--rank", company.toLowerCase(), "--par", `${par}`, "--seed", `${seed}`]);
      const value = (key) => JSON.parse(level.match(new RegExp(`^${key} = (.*)$`, "m"))[1]);
      assert.deepEqual([title, hint, solution], ["title", "hint", "solution"].map(value));
    }
  }
});

visitInAll("the browser keeps its keys, there is no Quit, an order is heard, and nothing is drawn at rest", async (open, visitor) => {
  await visitor.addInitScript(() => {
    Object.assign(globalThis, { draws: 0, leftAlone: [] });
    const { drawArrays, drawArraysInstanced } = WebGL2RenderingContext.prototype;
    for (const draw of [drawArrays, drawArraysInstanced]) {
      WebGL2RenderingContext.prototype[draw.name] = function (...parts) {
        globalThis.draws++;
        return draw.apply(this, parts);
      };
    }
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      if (!this.loop && this.buffer.getChannelData(0).some(Boolean)) globalThis.sounding = this.context;
      start.call(this);
    };
    addEventListener("keydown", (event) => {
      if (!event.defaultPrevented && !["Control", "Alt"].includes(event.key)) leftAlone.push(event.key);
      event.preventDefault();
    });
  });
  const tab = await open(`#${codeOf(CLOSE_UP)}`);
  await tab.order("turn east");
  await tab.until("a sound", () => globalThis.sounding?.currentTime > 0);
  await tab.press("F5 Control+r Control+w Control+n Control+t Control+q F11 F1 Escape Alt+r");
  assert.equal((await tab.traced("order")).order, "restart");
  assert.deepEqual(await tab.page.evaluate(() => leftAlone), ["F5", "r", "w", "n", "t", "q", "F11"]);
  await tab.press("Escape");
  await tab.sees(/^Options/);
  assert.deepEqual((await tab.labels()).filter((label) => /^(Suggestion: )?quit/i.test(label)), []);

  await tab.press("Escape");
  await tab.type("turn");
  await tab.until("three seconds without a frame", () => {
    if (globalThis.lastDraws !== draws) Object.assign(globalThis, { lastDraws: draws, lastDrawn: performance.now() });
    return draws > 0 && performance.now() - lastDrawn > 3000;
  });
});

visit("two tabs keep each other's medals, and a profile moves to another", async (open) => {
  const [one, other] = [await open(), await open(`#${codeOf(CLOSE_UP)}`)];
  await one.page.bringToFront();
  await one.press("F3 Enter");
  for (const order of ["f2", "e", "f3"]) await one.order(order);
  const gif = await one.downloaded(() => one.press("Control+e"));
  assert.deepEqual([gif.name, gif.buffer.toString("latin1", 0, 6)], ["first-steps.gif", "GIF89a"]);
  await one.page.close();
  for (const order of ["w", "f3"]) await other.order(order);

  await other.press("Escape");
  await other.click(/^Options/);
  await other.click(/^Profile/);
  const profile = await other.downloaded(() => other.click(/^Export this profile/));
  assert.equal(Object.keys(JSON.parse(profile.buffer).records.bests).length, 2);
  await other.page.close();

  const ada = await open("&profile=Ada");
  await ada.press("Escape");
  await ada.click(/^Options/);
  await ada.click(/^Profile/);
  await ada.click(/^Import/);
  await ada.upload(() => ada.click(/^Choose the file/), profile);
  await ada.sees(/^Imported/);
  assert.equal(await medalsOfTheFirstLevel(ada), 3);
});

visitInChromium("a lesson is uploaded, handed in and marked, and a level of one's own is kept", async (open, _, t) => {
  const [lesson, answers] = [await temporaryFolder(t), await temporaryFolder(t)];
  await writeFile(path.join(lesson, "1.toml"), CLOSE_UP);
  const tab = await open();
  await tab.press("Control+o");
  await tab.upload(() => tab.click(/^Choose a folder/), lesson);
  await playAs(tab, "Ada");
  await tab.press("Enter");
  for (const order of ["w", "f3"]) await tab.order(order);
  await tab.press("F3 h");
  const handIn = await tab.downloaded(() => tab.click(/^Save as a file/));
  await writeFile(path.join(answers, handIn.name), handIn.buffer);
  await tab.press("m a");
  await tab.upload(() => tab.click(/^Choose a folder/), answers);
  await tab.sees(/^Ada, Close up: 2$/);

  await tab.press("Escape");
  await tab.click(/^Lesson/);
  await tab.sees(/^1 Close up/);
  await tab.press("F4");
  await tab.sees(/^Par 2/);
  await tab.press("Control+s");
  await tab.sees(/^Saved under My levels, with par 2\./);
  await tab.reload();
  await tab.press("Escape");
  await tab.click(/^Make and teach/);
  await tab.click(/^My levels/);
  await tab.sees(/^1 Close up/);
  await tab.press("Escape");
  await tab.click(/^Lesson/);
  await tab.sees(/^Hand in/);
  await tab.sees(/^1 Close up, 3 of 3 medals/);
});

visit("a lesson is made, played by two pupils on one computer, and marked", async (open) => {
  const tab = await open();
  const follow = (link) => tab.page.evaluate((link) => (location.hash = new URL(link).hash), link);
  await tab.press("Escape");
  await tab.click(/^Make and teach/);
  await tab.click(/^Make a lesson/);
  await tab.click(/^Spearhead, not in/);
  await tab.click(/^First steps, not in/);
  await tab.click(/^Earlier: First steps/);
  await tab.press("t");
  await tab.type("Monday");
  await tab.click(/^Hints: less/);
  await tab.click(/^Done/);
  await tab.sees(/^Polite wording, no hints/);
  const link = await tab.copied("l");
  assert.ok(link.startsWith(`${host.address}#`) && link.length < 2000, link);
  assert.match((await tab.downloaded(() => tab.press("p"))).buffer.toString(), /Level 2: Spearhead/);

  await follow(link);
  await playAs(tab, "Ann");
  await tab.press("Enter");
  for (const order of ["f2", "e", "f3"]) await tab.order(order);
  await tab.reload();
  await tab.press("Escape");
  await tab.click(/^Lesson/);
  await tab.sees(/^1 First steps, 3 of 3 medals/);
  await tab.press("Enter");
  for (const order of ["f5", "s", "f3"]) await tab.order(order);
  await tab.click(/^Hand in/);
  const anns = await tab.downloaded(() => tab.click(/^Save as a file/));

  await follow(link);
  await playAs(tab, "Bob");
  await tab.sees(/^1 First steps, 0 of 3 medals/);
  await tab.press("Enter");
  for (const order of ["f2", "e", "f2"]) await tab.order(order);
  assert.deepEqual((await tab.labels()).filter((label) => label === "Hint"), []);
  await tab.press("F3 h");
  await tab.sees(/^# Pupil: Bob/);
  const bobs = await tab.downloaded(() => tab.click(/^Save as a file/));

  await follow(link);
  await tab.click(/^I am the teacher/);
  await tab.click(/^Mark a class/);
  await tab.sees(/^Drop the class's work here/);
  await drop(tab, [anns, bobs].map(({ name, buffer }) => [name, buffer.toString()]));
  await tab.sees(/^Ann, Spearhead: 3$/);
  await tab.click(/^Bob, First steps: 2 of 3 marks$/);
  await tab.sees(/^The field after 3 lines/);
  await tab.paste("Name: Cy\nLevel 2\nf5; s; f3\n");
  await tab.sees(/^Cy, Spearhead: 3$/);

  const workbook = await tab.downloaded(() => tab.press("x"));
  assert.deepEqual([workbook.name, workbook.buffer.toString("latin1", 0, 2)], ["monday-marks.xlsx", "PK"]);
  const cases = new URL("../cases/classes/", import.meta.url);
  for (const [name, row] of [["nested-folders.zip", /^Bob Ray, Spearhead: 3$/], ["word/Mia Stone - Sequence.docx", /^Mia.*: 3$/]]) {
    await tab.press("a");
    const file = { name: path.basename(name), buffer: await readFile(new URL(name, cases)) };
    await tab.upload(() => tab.click(/^Choose a file/), file);
    await tab.sees(row);
  }
});

visit("the profile that is chosen outlasts a reload, and is that of a new tab", async (open) => {
  const tab = await open("&profile=Ada");
  await tab.click(/^Playing as Ada/);
  await tab.click(/^default/);
  await tab.reload();
  await tab.click(/^Playing as default/);
  await tab.click(/^Ada/);
  await tab.sees(/^Playing as Ada/);
  await (await open()).sees(/^Playing as Ada/);
});

visit("storage that is blocked or full gives a warning and a failed save, and play goes on", async (open, visitor) => {
  await visitor.addInitScript(() => {
    if (location.search.includes("blocked")) {
      const get = () => {
        throw new DOMException("Access is denied.", "SecurityError");
      };
      return Object.defineProperty(globalThis, "localStorage", { get });
    }
    for (let size = 2 ** 23, number = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${number++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  for (const [ending, warning] of [["&blocked", /does not let the game save/], ["", /storage is full/]]) {
    const tab = await open(ending);
    await tab.press("F3 Enter");
    await tab.sees(warning);
    for (const order of ["f2", "e", "f3"]) await tab.order(order);
    assert.equal(await medalsOfTheFirstLevel(tab), 3);
    await tab.press("F4");
    await tab.sees(/^Par 3/);
    await tab.press("Control+s");
    await tab.sees(/^Not saved under My levels/);
    await tab.page.close();
  }
});

visitInChromium("a tablet plays by touch, zooms by a pinch, and shows its keyboard only for a tap on the line", async (open) => {
  const tab = await open(`#${codeOf(CLOSE_UP)}`);
  const keyboard = () => tab.page.evaluate(() => document.activeElement.inputMode);
  const session = await tab.page.context().newCDPSession(tab.page);
  const touch = async (type, ...touchPoints) => {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await tab.settle();
  };
  await tab.tap(/^Orders$/);
  await tab.tap(/^Everybody/);
  // A finger stays down for several frames, and the first of them may follow a long sleep.
  const [west, row] = await tab.middleOf(/West/);
  await tab.page.waitForTimeout(1500);
  await touch("touchStart", { x: west, y: row });
  await touch("touchEnd");
  await tab.tap(/^Give the order/);
  assert.equal((await tab.traced("order")).order, "Turn West!");
  assert.equal(await keyboard(), "none");
  const [, top, , bottom] = (await tab.sees(/^Menu/, "Button")).area;
  assert.ok(bottom - top >= 44, `the bar's buttons are ${bottom - top} pixels high`);

  const [x, y] = await tab.middleOf(/^The field/, "Image");
  for (const apart of [40, 60, 160]) await touch(apart === 40 ? "touchStart" : "touchMove", { x: x - apart, y }, { x: x + apart, y });
  await touch("touchEnd");
  await tab.tap(/^More/);
  await tab.tap(/^Fit/);

  await tab.tap(/./, "TextInput");
  await tab.until("the keyboard", () => document.activeElement.inputMode === "text");
  // A keyboard on the screen composes words and inserts text, and sends no keys for either.
  const compose = (text) => session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  const holds = async (text) => {
    await tab.until(text, (text) => fallIn.controls.some(({ role, value }) => role === "TextInput" && value === text), text);
    await tab.settle();
    assert.equal((await tab.sees(/./, "TextInput")).value, text);
  };
  for (const text of ["foe", "forw"]) await compose(text);
  await holds("forw");
  const [across, down] = await tab.middleOf(/./, "TextInput");
  await touch("touchStart", { x: across, y: down });
  await touch("touchEnd");
  await holds("forw");
  assert.equal(await tab.page.inputValue("#keys"), "forw");
  await tab.press("Backspace");
  await holds("for");
  await compose("wa");
  for (const text of ["ward", " 3"]) await tab.page.keyboard.insertText(text);
  await holds("forward 3");
  assert.equal((await tab.order("")).solved, true);
}, TABLET);

visit("a browser without WebGL2, or a host without the module, gets advice", async (_, visitor) => {
  const [old, broken] = [await visitor.newPage(), await visitor.newPage()];
  await old.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await old.goto(host.address);
  await old.getByText("The game needs WebGL2").waitFor();
  await broken.route("**/*.gz", (route) => route.fulfill({ status: 404 }));
  await broken.goto(host.address);
  await broken.getByText("The host answered 404 for fall-in.wasm.gz").waitFor();
});

visit("a script that is missing, mistyped or cut short gets advice and Reload", async (_, visitor, t) => {
  const [scripts, game] = ["The game's scripts could not be loaded.", "The game could not be loaded."];
  const cut = (name) => (server) => server.files.set(name, server.files.get(name).subarray(0, 2000));
  for (const [damage, fault] of [
    [(server) => server.files.delete(`${BUILD}/main.js`), scripts],
    [(server) => server.files.delete(`${BUILD}/keys.js`), scripts],
    [(server) => (server.types[".js"] = "text/plain"), scripts],
    [cut(`${BUILD}/main.js`), scripts],
    [(server) => server.files.delete(`${BUILD}/style.css`), game],
    [cut(`${BUILD}/fall-in.wasm.gz`), game],
  ]) {
    const [server, page] = [await ownServer(t), await visitor.newPage()];
    damage(server);
    await page.goto(server.address);
    await page.getByText(fault).waitFor();
    assert.doesNotMatch(await page.innerText("#curtain"), /build-|blob:|127\.0/);
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).click()]);
    await page.close();
  }
});

visit("a panic or a trap gets advice and Reload, and no path", async (_, visitor) => {
  const tab = await Tab.open(visitor, `${host.address}?trace`);
  const stopped = async () => {
    await tab.page.getByRole("button", { name: "Reload" }).waitFor();
    assert.match(await tab.page.innerText("#curtain"), /The game has stopped/);
    assert.doesNotMatch(await tab.page.innerText("#curtain"), /\.rs|\//);
  };
  await tab.page.evaluate(() => fallIn.crashed("panicked at src/game/mod.rs:1:1"));
  await stopped();
  await tab.reload();
  // This unwinds the module as a trap does, without its panic hook.
  await tab.page.evaluate(() => void (fallIn.takeEvents = () => null.length));
  await tab.press("ArrowRight");
  await stopped();
});

visitInAll("it can be installed, takes an update without stopping, and plays with the server stopped", async (_, visitor, t) => {
  const server = await ownServer(t);
  const tab = await Tab.open(visitor, `${server.address}?trace`);
  await isKept(tab, BUILD);
  if (ENGINE === "chromium") {
    const session = await visitor.newCDPSession(tab.page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  }
  await tab.press("F3 Enter");
  await tab.order("f2");

  const NEXT = "build-next";
  const renamed = (text) => text.toString().replaceAll(BUILD, NEXT);
  const next = [...server.files].map(([name, bytes]) => [renamed(name), /^(index|service)/.test(name) ? Buffer.from(renamed(bytes)) : bytes]);
  const update = () => tab.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) await new Promise((then) => (installing.onstatechange = then));
  });
  // Half of an upload must not replace the build that is kept.
  server.files = new Map(next.filter(([name]) => !name.endsWith(".gz")));
  await update();
  assert.ok(await tab.page.evaluate(async (name) => Boolean(await caches.match(name)), `${BUILD}/fall-in.wasm.gz`));
  server.files = new Map(next);
  await update();
  await isKept(tab, NEXT);
  await tab.order("e");
  assert.equal((await tab.order("f3")).solved, true);

  server.stop();
  tab.requests.length = 0;
  await tab.reload();
  assert.deepEqual(tab.requests.filter((address) => address.includes(BUILD)), []);
  assert.equal(await medalsOfTheFirstLevel(tab), 3);
  await tab.page.evaluate((code) => (location.hash = code), codeOf(CLOSE_UP));
  await tab.sees(/^Close up/);
  await tab.order("w");
  assert.equal((await tab.order("f3")).solved, true);
  await tab.sees(/That is par/);
  assert.deepEqual(tab.faults, []);
});

visit("in a frame it says that saves may be erased, and offers its own tab", async (_, visitor, t) => {
  const [server, page] = [await ownServer(t), await visitor.newPage()];
  const link = `${host.address}?trace#${codeOf(CLOSE_UP)}`;
  server.files.set("index.html", Buffer.from(`<iframe src="${link}" width="760" height="560"></iframe>`));
  await page.goto(server.address);
  const frame = page.frameLocator("iframe");
  await frame.getByText(/may erase your progress/).waitFor();
  const [opened] = await Promise.all([visitor.waitForEvent("page"), frame.getByText("Open in its own tab").click()]);
  await page.close();
  const tab = new Tab(opened);
  await tab.until("the page", () => globalThis.fallIn && document.getElementById("curtain").hidden);
  await tab.sees(/^Close up/);
  assert.equal(await opened.isVisible("#notice"), false);
});

visit("it asks for lasting storage, and warns if a browser that erases saves refuses", async (open, visitor) => {
  await visitor.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    // A blank page has no storage.
    if (navigator.storage) navigator.storage.persist = async () => !(globalThis.hasAsked = true);
  });
  const tab = await open();
  await tab.press("F3 Enter");
  await tab.page.getByText(/after a week away/).waitFor();
  assert.equal(await tab.page.evaluate(() => hasAsked), true);
  const profile = await tab.downloaded(() => tab.page.locator("#notice").getByRole("button", { name: "Export" }).click());
  assert.ok("records" in JSON.parse(profile.buffer));
  await tab.page.locator("#notice").getByRole("button", { name: "Close" }).click();
  await tab.page.locator("#notice").waitFor({ state: "hidden" });
  assert.equal((await tab.order("f2")).solved, false);
});

visit("a graphics driver that fails gets advice and Reload", async (_, visitor) => {
  const page = await visitor.newPage();
  await page.addInitScript(() => (WebGL2RenderingContext.prototype.getShaderParameter = () => false));
  await page.goto(host.address);
  await page.getByText("The game has stopped.").waitFor();
  await page.getByRole("button", { name: "Reload" }).waitFor();
});
