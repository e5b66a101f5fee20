// The game's heartbeat. A hidden tab gets no animation frames, so there it does nothing.

import { art } from "./art.js";
import { pollGamepads } from "./gamepad.js";
import { keepHistoryLevel } from "./history.js";
import { watchStorage } from "./storage.js";
import { showTextArea } from "./text-area.js";
import { placeTyping, reportTyping } from "./typing.js";

const WORK_UNTIL = 15.5; // milliseconds into a frame; the rest is the browser's

export function runFrames(bridge, painter, speaker, onCrash, onFrame) {
  const { app } = bridge;
  const { canvas } = painter;
  const status = document.getElementById("status");
  let size = "";
  let lastTime;

  function fitCanvas() {
    const bounds = canvas.getBoundingClientRect();
    const width = Math.max(1, Math.round(bounds.width * devicePixelRatio));
    const height = Math.max(1, Math.round(bounds.height * devicePixelRatio));
    const wanted = `${width} ${height} ${devicePixelRatio}`;
    if (wanted === size) return;
    size = wanted;
    Object.assign(canvas, { width, height });
    bridge.resize(width, height, devicePixelRatio);
  }

  function show(message) {
    const frame = JSON.parse(message);
    painter.paint(frame.drawing);
    for (const name of frame.sounds) speaker.play(name, frame.volume);
    speaker.music?.follow(...frame.music);
    keepHistoryLevel(frame.depth);
    placeTyping(cssBox(frame.field, frame.drawing.scale));
    showTextArea(cssBox(frame.area, frame.drawing.scale), frame.line);
    onFrame(frame);
    if (status.textContent !== frame.status) status.textContent = frame.status;
    canvas.style.cursor = frame.pointing ? "pointer" : "";
  }

  function work(due, began) {
    const now = performance.now();
    const awaited = bridge.use_spare_time((now - began) / 1000, (due - now) / 1000);
    if (!awaited) art.decodeAnother();
  }

  function tick(time) {
    const began = performance.now();
    try {
      fitCanvas();
      pollGamepads(app);
      reportTyping(app);
      show(bridge.frame((time - (lastTime ?? time)) / 1000));
      lastTime = time;
      setTimeout(work, 0, time + WORK_UNTIL, began); // once the frame is on its way to the screen
      requestAnimationFrame(tick);
    } catch (error) {
      onCrash(error);
    }
  }

  // A phone that is short of memory may take the canvas and its pictures away for a while.
  canvas.addEventListener("contextrestored", () => bridge.forget_pictures());
  document.addEventListener("visibilitychange", () => {
    size = ""; // paint it all again, since some browsers clear a hidden canvas without a word
  });
  watchStorage(app);
  requestAnimationFrame(tick);
}

function cssBox(rect, scale) {
  if (!rect) return undefined;
  const [left, top, width, height] = rect.map((each) => `${(each * scale) / devicePixelRatio}px`);
  return { left, top, width, height };
}
