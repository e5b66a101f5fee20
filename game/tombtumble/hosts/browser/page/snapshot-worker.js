// Reads the kept snapshot for the page; or starts a second Python and takes one. Then it ends.

import { Downloads } from "./downloads.js";
import { takeSnapshot } from "./python.js";
import { checkedContents, keepSnapshot, keptSnapshot } from "./snapshot.js";

self.addEventListener("message", async ({ data: { build, read, maxTouchPoints } }) => {
  if (read) await send(build).catch((error) => self.postMessage(`${error}`));
  else await take(build, maxTouchPoints).catch(warn);
  self.close();
});

async function send(build) {
  const memory = await checkedContents(await keptSnapshot(build));
  self.postMessage(memory, [memory]);
}

async function take(build, maxTouchPoints) {
  // Pyodide avoids a crash on iOS 18, but tells an iPad from a Mac by this, which a worker lacks.
  navigator.maxTouchPoints ??= maxTouchPoints;
  await keepSnapshot(build, await takeSnapshot(build, new Downloads(build.sizes)));
}

function warn(error) {
  console.warn("The next visit will start without a snapshot.", error);
}
