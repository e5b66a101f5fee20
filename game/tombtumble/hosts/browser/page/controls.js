// The game's buttons as real, unseen elements over their pictures, and its news as a live region.
// The game keeps the focus. The page follows it, and tells it of any move by Tab or a screen reader.

import { cssBox } from "./screen.js";
import { textAreaIfShown } from "./text-area.js";
import { isTyping } from "./typing.js";

const board = document.getElementById("screen");
const frame = document.getElementById("controls"); // as a dialog, it hides all that is outside it
const group = document.getElementById("buttons");
const news = document.getElementById("news");
const typing = document.getElementById("typing");
let focus = null; // the index of the button that has it; null for the board
let rebuilding = false;
let unspoken = null; // Orca omits a button that is reached from the board, or only renamed

export const isControl = (element) => element?.parentNode === group;

/** Gives the focus to the element for what has it in the game. */
export function takeFocus() {
  const field = isTyping() ? typing : textAreaIfShown();
  (group.children[focus] ?? field ?? board).focus({ preventScroll: true });
}

export function listenToControls(app) {
  const indexOf = (element) => [...group.children].indexOf(element);
  addEventListener("focusin", ({ target, relatedTarget }) => {
    if (relatedTarget === board && isControl(target)) unspoken = target;
    if (rebuilding) return;
    focus = isControl(target) ? indexOf(target) : null;
    app.focus_on(focus ?? undefined);
  });
  group.addEventListener("click", ({ target }) => {
    if (isControl(target)) app.activate(indexOf(target));
  });
}

/** Whether Tab should go round in the game, as in a dialog, or be the browser's. */
export const keepsTab = () => frame.hasAttribute("aria-modal") && !isTyping();

export function announce(words) {
  const text = unspoken ? `${words} ${unspoken.ariaLabel}, button.`.trim() : words;
  unspoken = null;
  // A new element, so that the same words are said again.
  if (text) news.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

export function showControls(controls) {
  if (!controls) return;
  const { buttons, drawn, scale, dialog, isNew } = controls;
  const hadFocus = isControl(document.activeElement) || document.activeElement === board;
  rebuilding = true;
  while (group.children.length > buttons.length) group.lastChild.remove();
  buttons.forEach(([name, enabled, chosen, rect], index) => {
    const button = group.children[index] ?? group.appendChild(document.createElement("button"));
    set(button, {
      "aria-label": name,
      "aria-disabled": enabled ? null : true,
      "aria-pressed": chosen,
      tabindex: 0, // or Safari's Tab passes it by
    });
    button.className = index < drawn ? "" : "offered";
    Object.assign(button.style, cssBox(rect, scale));
  });
  set(frame, {
    role: dialog ? "dialog" : "group",
    "aria-label": dialog ?? "Controls",
    "aria-modal": dialog && !isTyping() ? true : null,
  });
  if (dialog) set(typing, { "aria-label": dialog });
  board.tabIndex = controls.board || !buttons.length ? 0 : -1;
  const kept = group.children[controls.focus];
  if (isNew && document.activeElement === kept) unspoken = kept;
  const moved = isNew || focus !== controls.focus || document.activeElement === document.body;
  focus = controls.focus;
  if (moved && (hadFocus || document.hasFocus())) takeFocus();
  rebuilding = false;
}

function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, value);
  }
}
