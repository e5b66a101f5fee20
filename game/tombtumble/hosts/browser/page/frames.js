// The game's heartbeat. Each frame says how soon the next is wanted, and the time between goes to
// the game's jobs. A hidden tab gets no animation frames, so there it does nothing.

import { art } from "./art.js";
import { announce, showControls } from "./controls.js";
import { pollGamepads } from "./gamepad.js";
import { keepHistoryLevel, keepView } from "./history.js";
import { cssBox, fitCanvas } from "./screen.js";
import { watchStorage } from "./storage.js";
import { showTextArea } from "./text-area.js";
import { placeTyping, reportTyping } from "./typing.js";

const FRAME = 1000 / 60; // milliseconds

let tick;
let requested = false;
let timer;

/** Has the next frame come as soon as the display allows. */
export function wake() {
  if (requested || !tick) return;
  requested = true;
  clearTimeout(timer);
  requestAnimationFrame(tick);
}

export function runFrames(bridge, painter, speaker, onCrash, onFrame) {
  const { app } = bridge;
  const { canvas } = painter;
  const status = document.getElementById("status");
  const stints = new MessageChannel(); // unlike timers, its messages come with no least delay
  const fit = fitCanvas(canvas, bridge, wake);
  let lastTime;
  let whole = true;

  function show(frame) {
    painter.paint(frame.drawing);
    for (const name of frame.sounds) speaker.play(name, frame.volume);
    speaker.follow(frame.volume, ...frame.music, frame.background);
    keepHistoryLevel(frame.depth);
    keepView(frame.address);
    placeTyping(cssBox(frame.field, frame.drawing.scale));
    showTextArea(cssBox(frame.area, frame.drawing.scale), frame.line);
    showControls(frame.controls);
    announce(frame.news);
    onFrame(frame);
    if (status.textContent !== frame.status) status.textContent = frame.status;
    document.body.style.cursor = frame.pointing ? "pointer" : "";
  }

  function step(time) {
    requested = false;
    fit();
    pollGamepads(app);
    reportTyping(app);
    const frame = JSON.parse(bridge.frame((time - (lastTime ?? time)) / 1000));
    show(frame);
    [lastTime, whole] = [time, frame.drawing.whole];
    if (!frame.pause) wake();
    else if (!requested) timer = setTimeout(wake, 1000 * frame.pause - FRAME / 2);
    if (frame.busy) stints.port2.postMessage(time); // once the frame is on its way to the screen
  }

  function work({ data: time }) {
    if (time !== lastTime) return;
    const left = requested ? (time + FRAME - performance.now()) / 1000 : 1;
    if (bridge.work(left)) stints.port2.postMessage(time);
  }

  const guarded = (run) => (argument) => {
    try {
      run(argument);
    } catch (error) {
      tick = undefined;
      onCrash(error);
    }
  };

  // A phone that is short of memory may take the canvas and its pictures away for a while.
  canvas.addEventListener("contextrestored", () => {
    bridge.forget_pictures();
    wake();
  });
  addEventListener("gamepadconnected", wake);
  art.onArrival = () => whole || wake();
  watchStorage(app);
  stints.port1.onmessage = guarded(work);
  tick = guarded(step);
  wake();
}
