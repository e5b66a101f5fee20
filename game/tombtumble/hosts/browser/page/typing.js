// Text is edited in a real, unseen input, which brings a phone's keyboard, input methods and the
// system's own shortcuts. The game draws a copy of it.

const input = document.getElementById("typing");
const LONGEST = 600; // characters, as in the game's own field
let reported = "";
let composing = false;

export const isTyping = () => !input.hidden;

export function listenToTyping(app) {
  input.maxLength = LONGEST;
  for (const type of ["input", "keyup"]) input.addEventListener(type, () => reportTyping(app));
  input.addEventListener("compositionstart", () => (composing = true));
  input.addEventListener("compositionend", () => (composing = false));
}

/** An input method opens its list of words beside the input, and a phone scrolls to it. */
export function placeTyping(box) {
  if (box) Object.assign(input.style, box);
}

/** Call it each frame too, since browsers differ on the events for a caret that moves. */
export function reportTyping(app) {
  if (input.hidden) return;
  const { value, selectionStart, selectionEnd, selectionDirection } = input;
  // The input counts UTF-16 units, and the game counts characters.
  const ends = [selectionStart, selectionEnd].map((end) => [...value.slice(0, end)].length);
  if (selectionDirection === "backward") ends.reverse();
  const state = `${ends} ${value}`;
  if (state !== reported) app.retype(value, ...ends);
  reported = state;
}

/** Undefined stops the typing. */
export function editText(text, anchor = 0, caret = 0) {
  input.hidden = text === undefined;
  if (composing) input.blur(); // which ends the composition
  if (input.value !== text) input.value = text ?? "";
  (input.hidden ? document.getElementById("screen") : input).focus();
  const letters = [...input.value];
  const [from, to] = [anchor, caret].map((count) => letters.slice(0, count).join("").length);
  input.setSelectionRange(
    Math.min(from, to),
    Math.max(from, to),
    to < from ? "backward" : "forward",
  );
}
