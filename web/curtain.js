// What covers the game while it loads, and when it cannot go on.

const curtain = document.getElementById("curtain");
const [bar, status, advice, reload] = ["progress", "#status", "#advice", "button"].map((it) => curtain.querySelector(it));
let hasFailed = false;

// `total` is 0 if the host does not say.
export function showProgress(bytes, total, isComplete) {
  const megabytes = (count) => (count / 1e6).toFixed(1);
  const isMeasured = bytes <= total;
  if (isMeasured) bar.value = bytes / total;
  else bar.removeAttribute("value");
  const share = megabytes(bytes) + (isMeasured ? ` of ${megabytes(total)}` : "");
  status.textContent = isComplete ? "Starting…" : `Loading… ${share} MB`;
}

export function lift() {
  curtain.hidden = !hasFailed;
}

export function isUp() {
  return curtain.hidden;
}

// Only the first fault is shown, since the later ones follow from it.
export function fail(fault, remedy) {
  if (hasFailed) return;
  hasFailed = true;
  [status.textContent, advice.textContent] = [fault, remedy];
  // A screen reader would go on reading a game that has stopped.
  document.getElementById("stage").inert = true;
  [curtain.hidden, bar.hidden, reload.hidden] = [false, true, false];
  reload.focus();
}
