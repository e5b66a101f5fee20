// Every connected gamepad, read as one. A browser has no events for buttons, so it is asked.

// In the order of the standard mapping. The game has no use for the clicks of the sticks.
const BUTTONS = "A B X Y LB RB LT RT Select Start LS RS Up Down Left Right".split(" ");
const AT_REST = JSON.stringify([[], 0, 0]);
const INTERVAL = 12; // milliseconds between looks, for as long as a pad is connected
let last = AT_REST;
let timer;

export function pollGamepads(app) {
  const pads = connected();
  clearTimeout(timer);
  if (pads.length && !document.hidden) timer = setTimeout(pollGamepads, INTERVAL, app);
  const buttons = BUTTONS.filter((_, index) => pads.some((pad) => pad.buttons[index]?.pressed));
  // Only the stick that leans furthest counts, or the drift of several would add up to a move.
  const sticks = pads.map(({ axes: [x = 0, y = 0] }) => [x, y]);
  const [stick = [0, 0]] = sticks.sort((one, other) => Math.hypot(...other) - Math.hypot(...one));
  const state = [buttons, ...stick];
  if (JSON.stringify(state) === last) return;
  last = JSON.stringify(state);
  app.gamepad(...state);
  if (buttons.length) dispatchEvent(new Event("gamepadpress"));
}

function connected() {
  try {
    // In any other mapping, a pedal or a throttle could pass for a stick that is held.
    return [...navigator.getGamepads()].filter((pad) => pad?.mapping === "standard");
  } catch {
    return []; // plain http, or a frame that may not use gamepads
  }
}
