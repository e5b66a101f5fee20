// Keeps a copy of Python's memory, taken with the game imported, for a quick start next time.

import { SITE } from "./source.js";

const CACHE = `tomb-and-tumble-snapshot ${SITE}`;

/** In a worker: it holds up no frame there, and has never seen a save. */
export async function makeSnapshot(build) {
  const cache = await caches.open(CACHE);
  for (const stale of await cache.keys()) await cache.delete(stale); // damaged, or another build's
  startWorker({ build, maxTouchPoints: navigator.maxTouchPoints });
}

/** The kept memory. A worker reads and checks it, while the page loads Pyodide's scripts. */
export function readSnapshot(build) {
  return new Promise((resolve, reject) => {
    const worker = startWorker({ build, read: true });
    worker.onmessage = ({ data }) => (data instanceof ArrayBuffer ? resolve(data) : reject(data));
    worker.onerror = reject;
  });
}

function startWorker(request) {
  const worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
  worker.postMessage(request);
  return worker;
}

export async function keepSnapshot(build, memory) {
  const headers = { Checksum: await checksum(memory) };
  const response = new Response(memory, { headers });
  await (await caches.open(CACHE)).put(address(build), response);
}

/** This build's, if there is one. */
export async function keptSnapshot(build) {
  return caches.match(address(build), { cacheName: CACHE });
}

export async function checkedContents(response) {
  const memory = await response.arrayBuffer();
  if ((await checksum(memory)) !== response.headers.get("Checksum")) {
    throw new Error("The snapshot is damaged.");
  }
  return memory;
}

// The folders are named after their contents, so no other build can have this address.
function address(build) {
  return new URL(`snapshot/${build.pyodide}/${build.game}`, SITE).href;
}

async function checksum(bytes) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}
