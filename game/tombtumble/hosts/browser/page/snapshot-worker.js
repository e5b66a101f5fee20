// Starts a second Python, takes a snapshot of it, and ends.

import { Downloads } from "./downloads.js";
import { takeSnapshot } from "./python.js";
import { keepSnapshot } from "./snapshot.js";

self.addEventListener("message", async ({ data: { build, maxTouchPoints } }) => {
  // Pyodide avoids a crash on iOS 18, but tells an iPad from a Mac by this, which a worker lacks.
  navigator.maxTouchPoints ??= maxTouchPoints;
  try {
    await keepSnapshot(build, await takeSnapshot(build, new Downloads(build.sizes)));
  } catch (error) {
    console.warn("The next visit will start without a snapshot.", error);
  }
  self.close();
});
