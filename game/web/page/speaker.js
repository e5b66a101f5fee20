// Plays sounds. They load in the background, and any that is missing is simply not heard.

const SAMPLE_RATE = 44100;

export class Speaker {
  #takes = new Map(); // the recordings of each sound
  #output;

  constructor(build) {
    const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
    for (const path of build.sounds) this.#load(`${build.game}/${path}`, decoder).catch(() => {});
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => this.#wake());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#output?.suspend();
      else this.#output?.resume();
    });
  }

  play(name, volume) {
    const takes = this.#takes.get(name);
    if (!takes || !this.#output) return;
    const buffer = takes[Math.floor(Math.random() * takes.length)];
    const source = new AudioBufferSourceNode(this.#output, { buffer });
    source.connect(new GainNode(this.#output, { gain: volume })).connect(this.#output.destination);
    source.start();
  }

  async #load(path, decoder) {
    const response = await fetch(path, { priority: "low" });
    const take = await decoder.decodeAudioData(await response.arrayBuffer());
    const [, name] = path.match(/([^/]+)-[^-]+$/);
    this.#takes.set(name, [...(this.#takes.get(name) ?? []), take]);
  }

  // Browsers allow sound only after a gesture, and not every key counts as one.
  #wake() {
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.#output ??= new AudioContext();
    if (this.#output.state !== "running") this.#output.resume();
  }
}
