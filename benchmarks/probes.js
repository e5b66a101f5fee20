// Put into every page that browser.py times. All times are in milliseconds.

const nextFrame = () => new Promise(requestAnimationFrame);
const statusText = () => document.getElementById("status")?.textContent ?? "Loading";

function press(key) {
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { key }));
}

function open([name, text]) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}

const sample = new OffscreenCanvas(48, 48).getContext("2d", { willReadFrequently: true });

/** The middle of the window, where the board is, once the next frame has been painted. */
async function nextPicture() {
  await nextFrame();
  await new Promise((resolve) => setTimeout(resolve));
  const canvas = document.getElementById("screen");
  const { width, height } = canvas;
  sample.drawImage(canvas, 0.3 * width, 0.2 * height, 0.4 * width, 0.6 * height, 0, 0, 48, 48);
  return sample.getImageData(0, 0, 48, 48).data.join();
}

/** The time from an act until the board is as it will stay, and how many others came between. */
async function untilWhole(act) {
  const pictures = [await nextPicture()];
  const start = performance.now();
  let changed = start;
  for (act(); performance.now() < changed + 1000; ) {
    const picture = await nextPicture();
    if (picture === pictures.at(-1)) continue;
    changed = performance.now();
    pictures.push(picture);
  }
  if (pictures.length < 2) throw new Error("The board did not change.");
  return [changed - start, pictures.length - 2];
}

/** Frames a second while the keys are pressed, each as the last one's turn is ending. */
async function framesASecond([keys, apart]) {
  const start = await nextFrame();
  let [frames, now] = [0, start];
  for (const [number, key] of keys.entries()) {
    for (press(key); now < start + (number + 1) * apart; frames++) now = await nextFrame();
  }
  return (1000 * frames) / (now - start);
}

async function untilStatus([key, words]) {
  const start = performance.now();
  for (press(key); !statusText().includes(words); ) await new Promise((go) => setTimeout(go, 20));
  return performance.now() - start;
}

/** Asks for a hint on every frame. Gives the time until it names a move, and the longest frame. */
async function untilHintsMove() {
  const times = [await new Promise(requestAnimationFrame)];
  while (!/Hint: (go|wait|swap)/.test(statusText())) {
    press("h");
    times.push(await new Promise(requestAnimationFrame));
  }
  const frames = times.slice(1).map((time, index) => time - times[index]);
  return [times.at(-1) - times[0], Math.max(...frames)];
}

async function hasSnapshot() {
  const name = (await caches.keys()).find((each) => each.includes("snapshot"));
  return Boolean(name) && (await (await caches.open(name)).keys()).length > 0;
}

/** The bytes, as sent, of whatever had arrived when the game became ready. */
function downloaded() {
  const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  const awaited = entries.filter(
    ({ name, responseEnd }) => name.startsWith("http") && responseEnd <= globalThis.ready,
  );
  return awaited.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
}

new MutationObserver(() => {
  if (statusText() !== "Loading") globalThis.ready ??= performance.now();
}).observe(document, { childList: true, subtree: true });

globalThis.probe = {
  ...{ press, open, statusText, untilWhole, framesASecond, untilStatus },
  ...{ untilHintsMove, hasSnapshot, downloaded },
};
