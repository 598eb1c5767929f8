// A Web Worker for each request. Ending it is the only way to cancel a search, and to give the search's memory back.

const running = new Map();
let loaded;
// It is started ahead, so that a request does not wait for it.
let spare = null;
let lastNumber = 0;

export function prepareWorkers(game) {
  loaded = game;
}

function newWorker() {
  const worker = new Worker(loaded.worker, { type: "module" });
  worker.postMessage({ module: loaded.module, bindings: loaded.bindings });
  worker.onerror = () => spare === worker && (spare = null);
  return worker;
}

// `then` is called once, and never before this has returned.
export function startWorker(name, request, report, then) {
  const number = ++lastNumber;
  try {
    const worker = spare ?? newWorker();
    spare = newWorker();
    running.set(number, { worker, then });
    worker.onmessage = ({ data }) => ("progress" in data ? report(data.progress) : stopWorker(number, data.answer));
    worker.onerror = () => stopWorker(number);
    worker.postMessage({ name, request });
  } catch (error) {
    console.error(error);
    queueMicrotask(() => then());
  }
  return number;
}

export function stopWorker(number, answer) {
  const { worker, then } = running.get(number) ?? {};
  if (!running.delete(number)) return;
  worker.terminate();
  queueMicrotask(() => then(answer));
}
