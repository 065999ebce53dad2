// Runs Python and the core off the page's thread. It answers one request at a time, in order.

import { result, transact } from "./store.js";

const ROOT = new URL("../", import.meta.url).href;
const DOWNLOADED = 0.7; // The download fills this share of the progress bar.
const IDLE = 150; // Warming up goes on after this many milliseconds without a request.

// The page passes what the worker cannot find out for itself as the worker's name.
const { lang, device } = JSON.parse(self.name);

// Pyodide avoids wasm-gc on iOS, where it can crash. An iPad calls itself a Mac, so Pyodide looks
// for a Mac with a touch screen, but a worker is not told of touch screens. It gets the page's values.
for (const [key, value] of Object.entries(device)) Object.defineProperty(navigator, key, { value });

/** A reason for not starting, as a key of the site's words. */
class StartError extends Error {}

/** @param {string} name */
async function get(name) {
  const response = await fetch(ROOT + name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

/** @returns {Promise<Record<string, Blob>>} */
async function download() {
  /** @type {Record<string, number>} */
  const sizes = await (await get("python/sizes.json")).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let [received, told] = [0, 0];
  /** @param {string} name */
  async function counted(name) {
    const reader = /** @type {ReadableStream} */ ((await get(name)).body).getReader();
    const chunks = [];
    for (let chunk; (chunk = (await reader.read()).value); ) {
      chunks.push(chunk);
      received += chunk.length;
      const share = Math.min(Math.floor((100 * received) / total) / 100, 1);
      if (share > told) postMessage({ loaded: DOWNLOADED * (told = share) });
    }
    return [name, new Blob(chunks)];
  }
  return Object.fromEntries(await Promise.all(Object.keys(sizes).map(counted)));
}

/** @param {Record<string, Blob>} files @param {any[]} modules */
async function startPython(files, [{ loadPyodide }, { default: createPyodideModule }]) {
  // Pyodide would wait for ever on a module that this browser cannot compile.
  if (!WebAssembly.validate(await files["python/pyodide.asm.wasm"].arrayBuffer())) {
    throw new StartError("too-old");
  }
  // From here on nothing is fetched: Pyodide gets what we have, whatever type the host gave it.
  self.fetch = async (address) =>
    new Response(files[String(address).slice(ROOT.length)], {
      headers: { "Content-Type": "application/wasm" },
    });
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: `${ROOT}python/`,
    packageBaseUrl: `${ROOT}python/`,
    stdLibURL: `${ROOT}python/library.zip`,
  });
  postMessage({ loaded: 0.85 });
  const folder = python.runPython("import site; site.getsitepackages()[0]");
  for (const [name, file] of Object.entries(files)) {
    const bytes = async () => new Uint8Array(await file.arrayBuffer());
    if (name.startsWith("fonts/")) python.FS.writeFile(folder + name.slice(5), await bytes());
    if (name.endsWith(".xz")) python.unpackArchive(await bytes(), "xztar", { extractDir: folder });
  }
  return python;
}

/**
 * Returns the key that seals games, in hex. The page is never told it.
 * @returns {Promise<string>}
 */
function sealingKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return transact(["secrets"], "readwrite", async (secrets) => {
    const kept = await result(secrets.get("seal"));
    if (!kept) secrets.put(fresh, "seal");
    return kept ?? fresh;
  }).catch(() => fresh);
}

async function start() {
  if (!self.WebAssembly) throw new StartError("too-old");
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => import(`${ROOT}python/${name}`));
  const [files, ...modules] = await Promise.all([download(), ...scripts]).catch(() => {
    throw new StartError("not-downloaded");
  });
  const python = await startPython(files, modules);
  postMessage({ loaded: 0.92 });
  const host = python.pyimport("pnp_worker");
  host.use_key(await sealingKey());
  postMessage({ loaded: 1 });
  /** @param {string} name @param {string} body */
  function answer(name, body) {
    const bytes = host.answer(name, body);
    const buffer = bytes.getBuffer();
    const text = new TextDecoder().decode(buffer.data);
    buffer.release();
    bytes.destroy();
    return text;
  }
  return { answer, warming: host.warming(lang) };
}

/** @param {unknown} error */
const giveUp = (error) =>
  postMessage({
    trouble: error instanceof StartError ? error.message : "failed",
    detail: `${error}`,
  });

const core = start();
let idle = 0;

async function warmUp() {
  const { warming } = await core;
  clearTimeout(idle);
  idle = setTimeout(() => warming.next().done || warmUp(), IDLE);
}

warmUp().catch(giveUp);
onmessage = ({ data: { name, body } }) =>
  core
    .then(({ answer }) => postMessage({ text: answer(name, body) }))
    .then(warmUp)
    .catch(giveUp);
