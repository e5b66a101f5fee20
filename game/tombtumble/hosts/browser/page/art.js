// The game's pictures and fonts.

import { fetchFile } from "./source.js";

const FONTS = ["text", "display"];
const MEASURING_SIZE = 100;
const RETRY_DELAY = 5000; // milliseconds before art that did not arrive is asked for again

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

/** The files of `assets/art`. Decoding them all would double the time to start, so each waits
 * until it is wanted. Those that are not in the bundle are also fetched only then. */
class Art {
  folder;
  bundle; // art.json: the text of each SVG, and a data URL for any other picture
  onArrival = () => {};
  #images = new Map();
  #requested = new Set();

  /** The image, or nothing while it is on its way. */
  get(name) {
    this.#request(name);
    return this.#images.get(name);
  }

  /** One at a time, so that a pose is there before it is first drawn. */
  async decodeAll() {
    for (const name of Object.keys(this.bundle)) await this.#request(name);
  }

  #request(name) {
    if (this.#requested.has(name)) return;
    this.#requested.add(name);
    const keep = (image) => {
      this.#images.set(name, image);
      this.onArrival();
    };
    const askAgain = () => setTimeout(() => this.#requested.delete(name), RETRY_DELAY);
    return this.#load(name).then(keep, askAgain);
  }

  async #load(name) {
    const bundled = this.bundle[name];
    if (bundled && name.endsWith(".svg")) return svgImage(name, bundled);
    const response = await (bundled ? fetch(bundled) : fetchFile(`${this.folder}/${name}`));
    if (!response.ok) throw new Error(`The server answered ${response.status} for ${name}.`);
    return name.endsWith(".svg")
      ? svgImage(name, await response.text())
      : createImageBitmap(await response.blob());
  }
}

export const art = new Art();

export async function loadArt(build, downloads) {
  art.folder = `${build.game}/art`;
  art.bundle = await (await downloads.fetch(`${build.game}/art.json`)).json();
}

/** Older Firefox draws no SVG that lacks a size. Any size will do, as each is stretched. */
function svgImage(name, svg) {
  const sized = svg.replace("<svg ", '<svg width="100" height="100" ');
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`The picture ${name} is damaged.`));
    image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  });
}

export function loadFonts(build, downloads) {
  const load = async (font) => {
    const file = await downloads.fetch(`${build.game}/${font}.ttf`);
    document.fonts.add(await new FontFace(`game-${font}`, await file.arrayBuffer()).load());
  };
  return Promise.all(FONTS.map(load));
}

export function useFont(context, font, pixels) {
  context.font = `${pixels}px game-${font}, sans-serif`;
  context.textRendering = "geometricPrecision"; // so that widths are in proportion to size
}

/** The width of the text at size 1. */
export function textWidth(text, font) {
  useFont(ruler, font, MEASURING_SIZE);
  return ruler.measureText(text).width / MEASURING_SIZE;
}
