// The real text area in which a file with a mistake is mended. The game says where it stands.

const area = document.getElementById("lines");
const LONG = 20_000; // characters; the game is told of a longer text only when typing pauses
const PAUSE = 400; // milliseconds
let goToLine; // waits for the area to be shown
let pending;

export const isInTextArea = (event) => event.target === area;
export const textAreaIfShown = () => (area.hidden ? undefined : area);

export function listenToTextArea(app) {
  function report() {
    if (pending === undefined) return;
    clearTimeout(pending);
    pending = undefined;
    app.retype_lines(area.value);
  }

  area.addEventListener("input", () => {
    clearTimeout(pending);
    pending = setTimeout(report, PAUSE);
    if (area.value.length < LONG) report();
  });
  // Before the game acts on anything else.
  for (const type of ["pointerdown", "pagehide", "blur"]) addEventListener(type, report, true);
  area.addEventListener("keydown", (event) => isForTheGame(event) && report());
}

export function isForTheGame({ key, ctrlKey, metaKey }) {
  return key === "Escape" || ((ctrlKey || metaKey) && ["Enter", "s"].includes(key));
}

export function editLines(text, line) {
  if (area.value !== text) area.value = text;
  goToLine = () => {
    const lines = text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    const height = Number.parseFloat(getComputedStyle(area).lineHeight);
    const end = start + (lines[line - 1] ?? "").length;
    area.focus();
    area.setSelectionRange(end, end);
    area.scrollTo(0, (line - 1) * height - area.clientHeight / 3);
  };
}

/** Call it each frame, with the area's place or with nothing. */
export function showTextArea(box, markedLine) {
  if (!box && area.hidden) return;
  if (!box && document.activeElement === area) document.getElementById("screen").focus();
  area.hidden = !box;
  if (!box) return;
  Object.assign(area.style, box);
  area.style.setProperty("--line", markedLine ? markedLine - 1 : -9);
  goToLine?.();
  goToLine = undefined;
}
