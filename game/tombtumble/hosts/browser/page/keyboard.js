// Keys and pasting. Whatever the game has no use for is left to the browser.

import { isControl, keepsTab } from "./controls.js";
import { isForTheGame, isInTextArea, listenToTextArea } from "./text-area.js";
import { isTyping, listenToTyping } from "./typing.js";

const KEYS_WHILE_TYPING = ["Enter", "Escape"];
const INPUT_METHOD = 229; // Safari ends a composition before the Enter that ended it, with this code

export function listenToKeyboard(bridge) {
  const { app } = bridge;
  const taken = new Set();

  addEventListener("keydown", (event) => {
    if (!event.repeat) {
      if (press(bridge, event)) taken.add(event.code);
      else taken.delete(event.code);
      if (event.metaKey) app.key_up(); // macOS reports no release while Command is down
    }
    if (taken.has(event.code)) event.preventDefault();
  });
  addEventListener("keyup", (event) => bridge.key_up(event.key, event.code));
  addEventListener("blur", () => {
    app.key_up();
    app.set_in_front(false);
  });
  addEventListener("focus", () => app.set_in_front(true));

  addEventListener("paste", (event) => {
    if (!isTyping() && !isInTextArea(event) && !event.clipboardData.files.length) {
      app.paste(event.clipboardData.getData("text"));
    }
  });
  listenToTyping(app);
  listenToTextArea(app);
}

/** Plays the keydown events that came while the game was loading. */
export function replayKeys(bridge, events) {
  for (const event of events) if (!event.repeat) press(bridge, event);
  bridge.app.key_up();
}

/** Tells whether the game had a use for the key. */
function press(bridge, event) {
  const { key, code, ctrlKey, metaKey, shiftKey } = event;
  return isForGame(event) && bridge.key_down(key, code, ctrlKey || metaKey, shiftKey);
}

function isForGame(event) {
  const { altKey, target } = event;
  if (altKey && event.key !== "Alt") return false;
  if (target instanceof HTMLButtonElement && !isControl(target)) return false;
  if (event.key === "Tab") return keepsTab();
  if (event.isComposing || event.keyCode === INPUT_METHOD) return false;
  if (isInTextArea(event)) return isForTheGame(event);
  if (isTyping() && !isControl(target)) return KEYS_WHILE_TYPING.includes(event.key);
  return event.key !== "F11" && !isPaste(event);
}

function isPaste({ key, code, ctrlKey, metaKey }) {
  const isLatin = /^[ -~]$/.test(key);
  return (ctrlKey || metaKey) && (isLatin ? key.toLowerCase() === "v" : code === "KeyV");
}
