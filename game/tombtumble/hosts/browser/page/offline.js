// Has the service worker keep the game for playing offline.

const EXTRAS_DELAY = 5000; // milliseconds of play before the music is fetched

/** Settles once a service worker is active. Plain http and blocked storage make it fail. */
export async function keepForOffline() {
  const playing = new Promise((resolve) => {
    for (const type of ["keydown", "pointerup"]) addEventListener(type, resolve, { once: true });
  });
  const workers = navigator.serviceWorker;
  await workers.register("service-worker.js");
  const registration = await workers.ready;
  registration.active.postMessage("essentials");
  const keepExtras = () =>
    playing.then(() => setTimeout(() => registration.active.postMessage("extras"), EXTRAS_DELAY));
  workers.addEventListener("controllerchange", keepExtras); // a new build has taken over
  keepExtras();
}
