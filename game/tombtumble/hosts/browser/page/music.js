// Loops a place's music, and fades from one place's to the next. Each is fetched when first heard.

import { fetchFile } from "./source.js";

// Decoders pad an MP3 differently, so each file runs a little over its loop at both ends.
const LOOP = { loop: true, loopStart: 0.5, loopEnd: 48.5 };
const FADE = 1.5; // seconds
const VOLUME_LAG = 0.03; // seconds; a sudden change would click

export class Music {
  #output;
  #folder;
  #gain;
  #volume = 0;
  #place = "";
  #playing;

  constructor(output, folder) {
    this.#output = output;
    this.#folder = folder;
    this.#gain = new GainNode(output, { gain: 0 });
    this.#gain.connect(output.destination);
  }

  /** Call it each frame. */
  follow(place, volume) {
    if (volume !== this.#volume) {
      this.#volume = volume;
      this.#gain.gain.setTargetAtTime(volume, this.#output.currentTime, VOLUME_LAG);
    }
    if (place === this.#place || !volume) return;
    this.#place = place;
    this.#fadeOut();
    this.#fadeIn(place).catch(() => {}); // the game is whole without its music
  }

  async #fadeIn(place) {
    const response = await fetchFile(`${this.#folder}/${place}.mp3`, { priority: "low" });
    const buffer = await this.#output.decodeAudioData(await response.arrayBuffer());
    if (place !== this.#place || this.#playing) return;
    const source = new AudioBufferSourceNode(this.#output, { buffer, ...LOOP });
    const fader = new GainNode(this.#output, { gain: 0 });
    source.connect(fader).connect(this.#gain);
    source.start(0, LOOP.loopStart);
    this.#playing = { source, fader };
    this.#fade(fader, 1);
  }

  #fadeOut() {
    if (!this.#playing) return;
    this.#fade(this.#playing.fader, 0);
    this.#playing.source.stop(this.#output.currentTime + 2 * FADE);
    this.#playing = undefined;
  }

  #fade(fader, level) {
    fader.gain.setTargetAtTime(level, this.#output.currentTime, FADE / 3);
  }
}
