// Saves the whole game as one file, which opens on a pack. site/one_file.py makes the first.

import { download } from "./files.js";
import { fetchFile, isOneFile } from "./source.js";

const GAME_FILE = "tomb-and-tumble.html"; // on a site
// Before the game has changed anything, so a copy holds nothing of the player's.
const asItCame = document.documentElement.cloneNode(true);

/** `edition` is the JSON that the copy is to start with. */
export async function saveGameFile(name, edition) {
  const page = isOneFile ? asItCame : await sitesGameFile();
  page.querySelector("#edition").textContent = edition;
  download(name, `<!doctype html>\n${page.outerHTML}\n`);
}

async function sitesGameFile() {
  const response = await fetchFile(GAME_FILE);
  return new DOMParser().parseFromString(await response.text(), "text/html").documentElement;
}
