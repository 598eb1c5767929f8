// What the page tells the game, in order. src/game/platform/browser/events.rs lists the kinds.

const waiting = [];
let wake = () => {};

export function send(event) {
  waiting.push(event);
  // The game may be in the middle of a frame.
  queueMicrotask(() => wake());
}

export function onEvent(listener) {
  wake = listener;
}

// Text that was cut in the middle of a character has no UTF-8.
function wellFormed(_, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

export function takeEvents() {
  return waiting.splice(0).map((event) => JSON.stringify(event, wellFormed));
}
