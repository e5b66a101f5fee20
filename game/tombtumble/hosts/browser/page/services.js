// What the game may ask of the browser. The names are those of `Services` in ../host.py.

import { textWidth } from "./art.js";
import { download, isSafariApp, pickFile } from "./files.js";
import { wake } from "./frames.js";
import { saveGameFile } from "./game-file.js";
import { Recorder } from "./gif.js";
import { easel } from "./painter.js";
import { isOneFile } from "./source.js";
import { storage } from "./storage.js";
import { editLines } from "./text-area.js";
import { editText } from "./typing.js";

/** The bridge is made from these services, so it is fetched only when one needs it. */
export function servicesFor(build, getBridge) {
  return {
    ...storage,
    address: () =>
      location.protocol.startsWith("http") ? location.origin + location.pathname : "",
    is_one_file: () => isOneFile,
    edition: () => document.getElementById("edition").textContent,
    save_game_file: (name, edition) =>
      void saveGameFile(name, edition).catch(() =>
        getBridge().notify("The game could not be fetched. Check the connection."),
      ),
    is_apple: () => /^(Mac|iP)/.test(navigator.platform),
    is_safari_app: isSafariApp,
    today,
    has_fullscreen: () => Boolean(document.fullscreenEnabled),
    easel,
    wake,
    gif_recorder: (width, height) => new Recorder(build, width, height),
    text_width: textWidth,
    pick_file: pickFile,
    download,
    edit_text: editText,
    edit_lines: editLines,
    copy: (text) => void copy(text),
    paste: () => void paste(getBridge()),
    toggle_fullscreen: () => void toggleFullscreen(getBridge()),
  };
}

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("The browser would not copy this. Copy it from here:", text);
  }
}

async function paste(bridge) {
  const text = await navigator.clipboard?.readText().catch(() => undefined);
  if (text === undefined) bridge.paste_refused();
  else bridge.app.paste(text);
}

async function toggleFullscreen(bridge) {
  try {
    if (document.fullscreenElement) await document.exitFullscreen();
    else await document.documentElement.requestFullscreen();
  } catch {
    bridge.notify("This browser does not allow full screen here.");
  }
}
