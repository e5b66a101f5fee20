// Starts Pyodide with the game's modules at hand: from a snapshot if a good one is kept, or plainly.
// Pyodide's snapshot options are private, so test_page_snapshot.py must pass for each new version.

import { keptSnapshot, readSnapshot } from "./snapshot.js";
import { importFile, isOneFile, SITE } from "./source.js";

const SNAPSHOT_MODULE = "tombtumble.hosts.browser.snapshot";
const TIME_TO_FIND = 2000; // milliseconds, after which the start is a plain one
const TIME_TO_RESTORE = 15_000;

export async function loadPython(build, downloads) {
  const snapshot = isOneFile ? undefined : await within(TIME_TO_FIND, keptSnapshot(build));
  const restored = snapshot && (await within(TIME_TO_RESTORE, restore(build, downloads)));
  return { python: restored ?? (await startPlainly(build, downloads)), isRestored: !!restored };
}

export async function takeSnapshot(build, downloads) {
  const python = await startPlainly(build, downloads, { _makeSnapshot: true });
  python.pyimport(SNAPSHOT_MODULE).prepare();
  return python.makeMemorySnapshot();
}

// The WebAssembly is fetched here, so that the bar moves and a failure is explained: Pyodide
// reports no progress, and waits for ever on WebAssembly that it cannot use.
async function startPlainly(build, downloads, options) {
  const wasmOptions = async () => {
    const file = await downloads.fetch(`${build.pyodide}/pyodide.asm.wasm`, "application/wasm");
    const wasm = await file.blob();
    if (!WebAssembly.validate(await wasm.arrayBuffer())) {
      throw new Error("Its WebAssembly is damaged, or too new for this browser.");
    }
    // Pyodide adds the file's name to this, where it is a harmless fragment.
    return { indexURL: `${URL.createObjectURL(wasm)}#`, ...options };
  };
  return start(build, downloads, ["code", "levels"], wasmOptions());
}

async function restore(build, downloads) {
  const memory = readSnapshot(build);
  const options = {
    indexURL: new URL(build.pyodide, SITE).href,
    _loadSnapshot: memory,
    async createPyodideModule(settings) {
      const module = await (await importFile(`${build.pyodide}/pyodide.asm.js`)).default(settings);
      module._malloc((await memory).byteLength); // grows the memory, in case the snapshot's had grown
      return module;
    },
  };
  const starting = start(build, downloads, [], options);
  const [python] = await Promise.all([starting, memory]);
  python.pyimport(SNAPSHOT_MODULE).wake();
  return python;
}

/** Starts Pyodide, and unpacks the named archives into its working folder, which is on sys.path. */
async function start(build, downloads, archiveNames, comingOptions) {
  const folder = build.pyodide;
  const script = (name) => downloads.count(`${folder}/${name}`, importFile(`${folder}/${name}`));
  const [{ loadPyodide }, emscripten, stdlib, lock, options, ...archives] = await Promise.all([
    script("pyodide.js"),
    script("pyodide.asm.js"),
    downloads.inflate(`${folder}/stdlib.zip.zlib`),
    downloads.fetch(`${folder}/pyodide-lock.json`).then((response) => response.text()),
    comingOptions,
    ...archiveNames.map((name) => downloads.inflate(`${build.game}/${name}.zip.zlib`)),
  ]);
  const python = await loadPyodide({
    stdLibURL: URL.createObjectURL(new Blob([stdlib])),
    lockFileContents: lock,
    createPyodideModule: emscripten.default,
    env: { PYTHONHASHSEED: "0" }, // a random one would live on in a snapshot
    ...options,
  });
  for (const archive of archives) python.unpackArchive(archive, "zip");
  return python;
}

/** What the step gives, or nothing if it fails or is late. */
function within(milliseconds, step) {
  const late = new Promise((resolve) => setTimeout(resolve, milliseconds));
  return Promise.race([step.catch(console.warn), late]);
}
