// The system's own Firefox in a window, which Playwright drives over WebDriver BiDi.

import { firefox } from "playwright-core";

import { findProgram, pretendToHaveNoMouse } from "./common.js";

export { systemClipboard as clipboard } from "./common.js";

export function launch() {
  const firefoxUserPrefs = { "webgl.force-enabled": true, "dom.w3c_touch_events.enabled": 1 };
  const executablePath = findProgram("FIREFOX", "firefox-esr");
  return firefox.launch({ channel: "moz-firefox", executablePath, headless: false, firefoxUserPrefs });
}

export async function newVisitor(browser, { viewport, deviceScaleFactor, userAgent, hasTouch }) {
  const visitor = await browser.newContext({ viewport, deviceScaleFactor, userAgent });
  if (hasTouch) await visitor.addInitScript(pretendToHaveNoMouse);
  return visitor;
}

// Playwright's own tap does nothing over BiDi.
export function tap(page, x, y) {
  const session = page._connection.toImpl(page).delegate._session;
  const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
  const finger = { type: "pointer", id: "finger", parameters: { pointerType: "touch" }, actions };
  return session.send("input.performActions", { context: session.sessionId, actions: [finger] });
}
