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

  // A screen reader's press also sends these events, but of no pointer that could be captured.
  // It is left to the button that it is meant for. The click that ends a real press is not.
  let isReal = false;
  listen("pointerdown", (x, y, event) => {
    isReal = captures(surface, event);
    if (isReal && [LEFT, RIGHT].includes(event.button)) {
      app.pointer_down(x, y, event.button === RIGHT);
    }
  });
  listen("pointermove", (x, y) => app.pointer_move(x, y));
  listen("pointerup", (x, y) => {
    if (!isReal) return;
    app.pointer_up(x, y);
    takeFocus();
  });
  const onClick = (event) => {
    if (isReal && event.detail) event.stopPropagation();
    isReal = false;
  };
  surface.addEventListener("click", onClick, true);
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

function captures(surface, { pointerId }) {
  try {
    surface.setPointerCapture(pointerId);
  } catch {
    return false; // the browser knows no such pointer
  }
  return surface.hasPointerCapture(pointerId);
}
