// Starts the game, or says why it cannot. It is written into the page, so it runs even when
// nothing else arrives.

const element = (id) => document.getElementById(id);
const build = JSON.parse(element("build").textContent);

const earlyKeys = [];
const noteKey = (event) => earlyKeys.push(event);
addEventListener("keydown", noteKey);

/** The keys that were pressed while the game loaded. */
function takeEarlyKeys() {
  removeEventListener("keydown", noteKey);
  return earlyKeys;
}

function fail(what, error) {
  console.error(error);
  const lastLine = `${error.message ?? error}`.trim().split("\n").at(-1);
  element("reason").textContent = `${what} ${lastLine}`;
  element("status").textContent = "";
  element("progress").hidden = true;
  element("cover").hidden = element("failure").hidden = false;
  element("game").inert = true;
  element("retry").focus();
}

element("retry").addEventListener("click", () => location.reload());

// The service worker drops no folder that an open tab has locked, even after a newer build comes.
for (const folder of [build.game, build.pyodide]) {
  const address = new URL(folder, location).href;
  navigator.locks
    ?.request(address, { mode: "shared" }, () => new Promise(() => {}))
    .catch(console.warn);
}

try {
  if (!globalThis.WebAssembly || !globalThis.OffscreenCanvas) {
    throw new Error("It needs a recent browser, with WebAssembly switched on.");
  }
  const { start } = await import(`./${build.game}/main.js`);
  await start(build, takeEarlyKeys, (error) => fail("The game has stopped.", error));
} catch (error) {
  fail("The game could not be loaded.", error);
}
