// Keeps one whole build, so that the game works offline, and older ones while tabs still run them.
// The builder defines BUILD above this: its `version`, and the names of its `essentials`, of the
// `scenery` that follows them, and of the `extras`, which are kept when the game uses them or the
// page asks for them all.

const PATIENCE = 4000; // milliseconds to wait for a newer page before showing the kept one
const SITE = self.registration.scope;
const CACHE = `tomb-and-tumble ${SITE}`;
const PAGE = "index.html";
const IN_A_BUILD = /^[a-z]+-[0-9a-f]{12}\//; // named after its contents, so builds can share a cache

async function install() {
  await Promise.all(BUILD.essentials.map(keep));
  await keepPage();
  await self.skipWaiting();
}

async function activate() {
  await dropUnused();
  await self.clients.claim();
}

/** At every visit: the cache may have been cleared since the install, or an old tab closed. */
async function refresh(withExtras) {
  await dropUnused();
  await Promise.all(BUILD.essentials.map(keep));
  if (!(await kept(PAGE))) await keepPage();
  // One at a time, so that the connection is free for whatever the game needs now.
  for (const name of [...BUILD.scenery, ...(withExtras ? BUILD.extras : [])]) await keep(name);
}

async function keep(name) {
  if (!(await kept(name))) await (await caches.open(CACHE)).add(name);
}

/** Some hosts redirect index.html, and a browser refuses a kept page that came by a redirect. */
async function keepPage() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!page.ok) throw new Error(`The server answered ${page.status} for the page.`);
  await (await caches.open(CACHE)).put(PAGE, new Response(page.body, page));
}

/** Drops what belongs neither to this build nor to an open tab, which locks its folders. */
async function dropUnused() {
  const cache = await caches.open(CACHE);
  const [files, { held }] = await Promise.all([cache.keys(), navigator.locks.query()]);
  if (self.registration.installing || self.registration.waiting) return; // a newer build needs some
  const ours = [PAGE, ...BUILD.essentials].map((name) => SITE + name.split("/")[0]);
  const used = [...ours, ...held.map((lock) => lock.name)];
  for (const file of files) {
    if (!used.some((folder) => file.url.startsWith(folder))) await cache.delete(file);
  }
  for (const name of await caches.keys()) {
    if (name.startsWith(`${CACHE} `)) await caches.delete(name); // older builds had one each
  }
}

function kept(request) {
  return caches.match(request, { cacheName: CACHE, ignoreVary: true });
}

async function keptOrFetched(request) {
  const copy = await kept(request);
  if (copy) return copy;
  const response = await fetch(request);
  if (response.status === 200) {
    const spare = response.clone();
    caches.open(CACHE).then((cache) => cache.put(request, spare).catch(console.warn));
  }
  return response;
}

async function newestPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, tooSlow]).catch(() => undefined);
  return response && response.status < 500 ? response : ((await kept(PAGE)) ?? fresh);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  event.waitUntil(refresh(event.data === "extras").catch(console.warn));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.slice(SITE.length).split(/[?#]/)[0];
  if (request.mode === "navigate" && (name === "" || name === PAGE)) {
    event.respondWith(newestPage(request));
  } else if (IN_A_BUILD.test(name)) {
    event.respondWith(keptOrFetched(request));
  }
});
