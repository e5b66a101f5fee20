// Encodes drawings as a GIF. `PageRecorder` in ../gif.py calls it.

import { download } from "./files.js";
import { Painter } from "./painter.js";
import { importFile } from "./source.js";

const UNCHANGED = 255; // the transparent colour, through which the frame before shows
const SAMPLE_STRIDE = 13; // pixels

export class Recorder {
  ready = false;
  failed = false;
  #library;
  #gif;
  #painter;
  #samples = [];
  #palette;
  #nearest = new Int16Array(1 << 18).fill(-1); // places in the palette, by six bits a channel
  #last;

  constructor(build, width, height) {
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext("2d", { alpha: false, willReadFrequently: true });
    this.#painter = new Painter(canvas);
    importFile(`${build.game}/gifenc.js`).then(
      (library) => {
        this.#library = library;
        this.#gif = library.GIFEncoder();
        this.ready = true;
      },
      () => {
        this.failed = true;
      },
    );
  }

  sample(drawing) {
    const pixels = this.#pixels(drawing);
    for (let at = 0; at < pixels.length; at += SAMPLE_STRIDE) this.#samples.push(pixels[at]);
  }

  add(drawing, delay) {
    const first = !this.#palette;
    if (first) {
      const samples = new Uint8Array(Uint32Array.from(this.#samples).buffer);
      this.#palette = this.#library.quantize(samples, UNCHANGED);
    }
    const [pixels, last] = [this.#pixels(drawing), this.#last];
    const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      if (first || pixels[at] !== last[at]) indices[at] = this.#index(pixels[at]);
    }
    this.#last = pixels;
    const { width, height } = this.#painter.canvas;
    const palette = first && Array.from({ length: 256 }, (_, at) => this.#palette[at] ?? [0, 0, 0]);
    const options = { palette, delay, transparent: true, transparentIndex: UNCHANGED, dispose: 1 };
    this.#gif.writeFrame(indices, width, height, options);
  }

  download(name) {
    this.#gif.finish();
    download(name, this.#gif.bytes());
  }

  #pixels(drawing) {
    const { canvas } = this.#painter;
    this.#painter.paint(JSON.parse(drawing));
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer);
  }

  /** The library's own `applyPalette` forgets its matches between frames, so colours flicker. */
  #index(pixel) {
    const key = ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
    if (this.#nearest[key] < 0) {
      const colour = [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
      this.#nearest[key] = this.#library.nearestColorIndex(this.#palette, colour);
    }
    return this.#nearest[key];
  }
}
