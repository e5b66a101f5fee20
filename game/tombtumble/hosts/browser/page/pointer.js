// Mouse, pen, finger and wheel.

import { takeFocus } from "./controls.js";
import { density } from "./screen.js";

const WHEEL_LINE = 40; // pixels
const [LEFT, RIGHT] = [0, 2];

/** `surface` holds the canvas and the elements over its buttons. */
export function listenToPointer(surface, app) {
  const listen = (type, handle) =>
    surface.addEventListener(type, (event) => {
      if (event.isPrimary) {
        handle(event.clientX * density(), event.clientY * density(), event);
      }
    });

  listen("pointerdown", (x, y, event) => {
    if (event.button !== LEFT && event.button !== RIGHT) return;
    // A screen reader's press is of no pointer that could be captured.
    if (event.pressure) surface.setPointerCapture(event.pointerId);
    app.pointer_down(x, y, event.button === RIGHT);
  });
  listen("pointermove", (x, y) => app.pointer_move(x, y));
  listen("pointerup", (x, y) => {
    app.pointer_up(x, y);
    takeFocus();
  });
  listen("pointerleave", () => app.pointer_leave()); // also follows a lifted or cancelled touch
  // After a tap, this would take the focus from the text input and lower the keyboard.
  surface.addEventListener("mousedown", (event) => event.preventDefault());
  surface.addEventListener("contextmenu", (event) => event.preventDefault());

  let turned = 0;
  const onWheel = (event) => {
    if (event.ctrlKey) return; // the browser's zoom
    const { deltaY, deltaMode } = event;
    turned += deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY / WHEEL_LINE : deltaY;
    const lines = Math.trunc(turned);
    turned -= lines;
    if (lines) app.wheel(lines);
  };
  surface.addEventListener("wheel", onWheel, { passive: true });
}
