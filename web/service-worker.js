// @ts-check
// Keeps one build of the game for when its host cannot be reached. `scripts/web` fills in the two constants.
//
// A build's scripts and module are in a folder that is named after their contents, and only its own page names that
// folder. So two builds never mix, whichever cache or host each file comes from.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");
// In milliseconds: how long a visit waits for the host before it takes the kept page.
const PATIENCE = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Caches belong to the whole host, which may have the game in other folders too.
const prefix = `fall-in ${home} `;
const cacheName = prefix + BUILD;

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET") return;
  if (address === home || address === `${home}index.html`) event.respondWith(newestPage(request));
  else if (FILES.some((name) => address === home + name)) event.respondWith(keptFile(request));
});

// If this fails, as it does while the host has only part of a build, the build before stays.
async function keepBuild() {
  const page = await (await fetch(home, { cache: "no-cache" })).text();
  if (!page.includes(BUILD)) throw new Error("The host's page is of another build.");
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES);
  await cache.put(home, new Response(page, { headers: { "Content-Type": "text/html" } }));
  // A game that is running asks for no more files, so there is no need to wait until its tab closes.
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== cacheName) await caches.delete(name);
  }
}

/**
 * The host is asked first, because a link may hold a code that only its newest game can read.
 * @param {Request} request
 */
async function newestPage(request) {
  const kept = await caches.match(home, { cacheName });
  const asked = fetch(request, { cache: "no-cache" });
  if (!kept) return asked;
  const answered = asked.then((response) => (response.status < 400 ? response : kept)).catch(() => kept);
  /** @type {Promise<Response>} */
  const waited = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([answered, waited]);
}

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}
