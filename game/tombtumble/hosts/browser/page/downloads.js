// Fetches the site's files, and shows on a progress bar how many of their bytes have arrived.

import { fetchFile } from "./source.js";

const START_UP_SHARE = 0.1; // of the bar, left for the time that Python takes to start

export class Downloads {
  #sizes;
  #bar;

  constructor(sizes, bar = { value: 0 }) {
    this.#sizes = sizes;
    this.#bar = bar;
    const total = Object.values(sizes).reduce((sum, size) => sum + size);
    bar.max = total / (1 - START_UP_SHARE);
  }

  /** A response whose body is counted as it is read. */
  async fetch(path, type = "application/octet-stream") {
    const response = await this.#explained(path, fetchFile(path));
    if (!response.ok)
      throw new Error(`The server answered ${response.status} for ${nameOf(path)}.`);
    const reader = response.body.getReader();
    const pull = async (controller) => {
      const { done, value } = await this.#explained(path, reader.read());
      if (done) return controller.close();
      this.#bar.value += value.length;
      controller.enqueue(value);
    };
    const body = new ReadableStream({ pull }, { highWaterMark: Number.POSITIVE_INFINITY });
    return new Response(body, { headers: { "Content-Type": type } });
  }

  /** The contents of a file that the builder's `packed` made. */
  async inflate(path) {
    const packed = await (await this.fetch(path)).blob();
    const contents = new Response(packed.stream().pipeThrough(new DecompressionStream("deflate")));
    return contents.arrayBuffer().catch((cause) => {
      throw new Error(`The file ${nameOf(path)} is damaged.`, { cause });
    });
  }

  /** Counts a file that the browser fetches in its own way, once it is all there. */
  async count(path, arrival) {
    const result = await this.#explained(path, arrival);
    this.#bar.value += this.#sizes[path];
    return result;
  }

  #explained(path, arrival) {
    return arrival.catch((cause) => {
      throw new Error(`The file ${nameOf(path)} did not arrive. Check the connection.`, { cause });
    });
  }
}

function nameOf(path) {
  return path.split("/").at(-1);
}
