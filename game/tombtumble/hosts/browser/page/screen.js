// The canvas's size, and what the visitor's system says of motion and touch.

const PHONE_SIDE = 600; // CSS pixels; a phone's screen is narrower
const PHONE_DENSITY = 2; // a third pixel to a point more than doubles the cost of each frame

/** The canvas's pixels to a CSS pixel. */
export function density() {
  const isPhone = Math.min(screen.width, screen.height) < PHONE_SIDE;
  return isPhone ? Math.min(devicePixelRatio, PHONE_DENSITY) : devicePixelRatio;
}

/** Gives a function to call before each frame, which resizes the canvas if it must. */
export function fitCanvas(canvas, bridge, wake) {
  let fitted; // the density at which it was, until its box changes
  function refit() {
    fitted = undefined;
    wake();
  }
  addEventListener("resize", refit);
  document.addEventListener("visibilitychange", refit); // some browsers clear a hidden canvas

  return () => {
    if (fitted === density()) return;
    fitted = density();
    const bounds = canvas.getBoundingClientRect();
    const width = Math.max(1, Math.round(bounds.width * fitted));
    const height = Math.max(1, Math.round(bounds.height * fitted));
    if (width !== canvas.width || height !== canvas.height)
      Object.assign(canvas, { width, height });
    bridge.resize(width, height, fitted);
  };
}

export function followPreferences(bridge) {
  const queries = ["(prefers-reduced-motion: reduce)", "(pointer: coarse)"].map(matchMedia);
  const tell = () => bridge.set_preferences(...queries.map((query) => query.matches));
  for (const query of queries) query.addEventListener("change", tell);
  tell();
}

export function cssBox(rect, scale) {
  if (!rect) return undefined;
  const [left, top, width, height] = rect.map((each) => `${(each * scale) / density()}px`);
  return { left, top, width, height };
}
