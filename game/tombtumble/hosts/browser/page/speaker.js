// Plays sounds. They load in the background, and any that is missing is simply not heard.

import { Music } from "./music.js";
import { fetchFile } from "./source.js";

const GESTURES = ["keydown", "pointerup", "gamepadpress"];

export class Speaker {
  #music; // once loaded
  #takes = new Map(); // the recordings of each sound
  #output = new AudioContext(); // slow to open, so not left until the first move
  #allowed = false;
  #silent = false;
  #playsHidden = false;

  constructor() {
    for (const gesture of GESTURES) addEventListener(gesture, () => this.#wake());
    document.addEventListener("visibilitychange", () => this.#switch());
  }

  load(build) {
    this.#music = new Music(this.#output, `${build.game}/music`);
    Promise.allSettled(build.sounds.map((path) => this.#loadTake(`${build.game}/${path}`)));
  }

  /** Call it each frame. */
  follow(volume, place, musicVolume, playsHidden) {
    this.#playsHidden = playsHidden;
    this.#music?.follow(place, musicVolume);
    if (this.#silent === !(volume || musicVolume)) return;
    this.#silent = !this.#silent;
    this.#switch();
  }

  play(name, volume) {
    const takes = this.#takes.get(name);
    if (!takes || !this.#allowed) return;
    const buffer = takes[Math.floor(Math.random() * takes.length)];
    const source = new AudioBufferSourceNode(this.#output, { buffer });
    source.connect(new GainNode(this.#output, { gain: volume })).connect(this.#output.destination);
    source.start();
  }

  async #loadTake(path) {
    const response = await fetchFile(path, { priority: "low" });
    const take = await this.#output.decodeAudioData(await response.arrayBuffer());
    const [, name] = path.match(/([^/]+)-[^-]+$/);
    this.#takes.set(name, [...(this.#takes.get(name) ?? []), take]);
  }

  // Browsers allow sound only after a gesture, and not every key counts as one.
  #wake() {
    this.#allowed = navigator.userActivation?.hasBeenActive ?? true;
    this.#switch();
  }

  // An output that runs costs power, even with nothing to play.
  #switch() {
    const running = this.#output.state === "running";
    if ((document.hidden && !this.#playsHidden) || this.#silent) this.#output.suspend();
    else if (this.#allowed && !running) this.#output.resume();
  }
}
