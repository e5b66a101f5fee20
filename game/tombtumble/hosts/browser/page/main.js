// Loads everything, and connects the page to the game.

import { art, loadArt, loadFonts } from "./art.js";
import { listenToControls } from "./controls.js";
import { Downloads } from "./downloads.js";
import { listenForFiles } from "./files.js";
import { runFrames } from "./frames.js";
import { followHistory } from "./history.js";
import { listenToKeyboard, replayKeys } from "./keyboard.js";
import { keepForOffline } from "./offline.js";
import { Painter } from "./painter.js";
import { listenToPointer } from "./pointer.js";
import { loadPython } from "./python.js";
import { followPreferences } from "./screen.js";
import { servicesFor } from "./services.js";
import { makeSnapshot } from "./snapshot.js";
import { isOneFile } from "./source.js";
import { Speaker } from "./speaker.js";

export async function start(build, takeEarlyKeys, onCrash) {
  const downloads = new Downloads(build.sizes, document.getElementById("progress"));
  const loading = Promise.all([
    loadPython(build, downloads),
    loadArt(build, downloads),
    loadFonts(build, downloads),
  ]);
  const speaker = new Speaker();
  const [{ python, isRestored }] = await loading;
  const bridge = python
    .pyimport("tombtumble.hosts.browser.bridge")
    .Bridge(servicesFor(build, () => bridge));
  const canvas = document.getElementById("screen");
  const painter = new Painter(canvas);
  globalThis.game = { python, bridge, isRestored }; // for the developer's console, and for tests

  followPreferences(bridge);
  listenToKeyboard(bridge);
  listenToPointer(document.getElementById("game"), bridge.app);
  listenToControls(bridge.app);
  listenForFiles(bridge);
  followHistory(bridge);
  replayKeys(bridge, takeEarlyKeys());

  const cover = document.getElementById("cover");
  const shown = new Promise((resolve) => {
    runFrames(bridge, painter, speaker, onCrash, ({ drawing }) => {
      if (drawing.patches.length) resolve();
    });
  }).then(() => (cover.hidden = true));
  canvas.focus();

  // The rest would slow the first screen's pictures.
  await shown;
  art.decodeAll();
  speaker.load(build);
  if (!isOneFile) keepForOffline().then(() => isRestored || makeSnapshot(build), console.warn);
}
