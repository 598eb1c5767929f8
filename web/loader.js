// Fetches and compiles the game. After this the game asks nothing more of its host.

// Its message is fit to show. The browser's own may hold addresses.
export class MissingFile extends Error {}

// Returns the game's exports, its compiled module, and addresses in memory of the scripts that a worker needs.
export async function load(showProgress) {
  const [module, bindings, worker] = await Promise.all([
    compile("fall-in.wasm.gz", showProgress),
    keepScript("fall-in.js"),
    keepScript("worker.js"),
  ]);
  const game = await import(bindings);
  await game.default({ module_or_path: module });
  return { game, module, bindings, worker };
}

// From this script's own folder, which holds one build.
async function get(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new MissingFile(`The host answered ${response.status} for ${name}.`);
  return response;
}

async function keepScript(name) {
  return URL.createObjectURL(new Blob([await (await get(name)).text()], { type: "text/javascript" }));
}

// The file is in gzip because a plain host compresses nothing. Some hosts have the browser unpack it on the way.
async function compile(name, showProgress) {
  const response = await get(name);
  const total = Number(response.headers.get("Content-Length"));
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      showProgress((bytes += chunk.length), total, false);
      output.enqueue(chunk);
    },
    flush: () => showProgress(bytes, total, true),
  });
  const [sample, whole] = response.body.pipeThrough(counter).tee();
  const reader = sample.getReader();
  const isPacked = (await reader.read()).value?.[0] === 0x1f;
  reader.cancel().catch(() => {});
  const unpacked = isPacked ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
  return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
}
