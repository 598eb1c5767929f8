// A copy of the game without a window. Its first message brings the compiled module, and its second a request.

globalThis.fallIn = { crashed: console.error };

let started;

async function start({ module, bindings }) {
  const game = await import(bindings);
  await game.default({ module_or_path: module });
  return game;
}

onmessage = async ({ data }) => {
  if (!started) return void (started = start(data));
  let last = 0;
  const report = (progress) => progress === last || postMessage({ progress: (last = progress) });
  try {
    postMessage({ answer: (await started).answer(data.name, data.request, report) });
  } catch (error) {
    console.error(error);
    postMessage({});
  }
};
