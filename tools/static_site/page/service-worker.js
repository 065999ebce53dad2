// Keeps the site for use offline. A new version waits until all that it needs is here, and then
// until the user agrees or closes the app, so that a page never mixes two versions.

/** Each file's hash; the build writes this line. @type {Record<string, string>} */
const FILES = {};
/** The files that are kept only once asked for; the build writes this line. @type {string[]} */
const ON_DEMAND = [];
const AT_ONCE = 6; // This many files are downloaded at a time.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const openCache = () => caches.open(`pnp ${scope}`);

/**
 * Returns a file's cache key. It includes the hash, so that an update fetches only what has
 * changed.
 * @param {string} name
 */
const keyOf = (name) => `${scope}${name}?${encodeURIComponent(FILES[name])}`;

/** @param {Cache} cache @param {string} name */
async function fetchInto(cache, name) {
  // The hash refuses a site that is half uploaded. Some hosts add to HTML, so that goes unchecked.
  const integrity = name.endsWith(".html") ? "" : FILES[name];
  const response = await fetch(scope + name, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // A copy is stored, because a response that was redirected may not answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await cache.put(keyOf(name), new Response(await response.blob(), { headers }));
}

async function install() {
  const cache = await openCache();
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const needed = Object.keys(FILES).filter((name) => !ON_DEMAND.includes(name));
  const missing = needed.filter((name) => !kept.has(keyOf(name)));
  const download = async () => {
    for (let name; (name = missing.pop()); ) await fetchInto(cache, name);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, download));
}

async function activate() {
  const [cache, wanted] = [await openCache(), new Set(Object.keys(FILES).map(keyOf))];
  // A still newer version may be filling the same cache just now.
  if (!worker.registration.installing) {
    for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
  }
  await worker.clients.claim();
}

/** @param {string} name @param {Request} request */
async function answer(name, request) {
  const cache = await openCache();
  if (ON_DEMAND.includes(name) && !(await cache.match(keyOf(name)))) {
    // The file is passed on unkept if the store is full, or if the host has a newer version.
    await fetchInto(cache, name).catch(() => {});
  }
  return (await cache.match(keyOf(name))) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.startsWith(scope) ? address.slice(scope.length) || "index.html" : "";
  if (Object.hasOwn(FILES, name)) event.respondWith(answer(name, event.request));
});
