"""pygame's key events, spelled as the game knows them."""

from __future__ import annotations

import pygame

from tombtumble.ui.host import Key

_NAMES = {
    pygame.K_UP: "ArrowUp",
    pygame.K_DOWN: "ArrowDown",
    pygame.K_LEFT: "ArrowLeft",
    pygame.K_RIGHT: "ArrowRight",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_TAB: "Tab",
    pygame.K_INSERT: "Insert",
    pygame.K_ESCAPE: "Escape",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Delete",
    pygame.K_PAGEUP: "PageUp",
    pygame.K_PAGEDOWN: "PageDown",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    **{pygame.K_F1 + place: f"F{place + 1}" for place in range(12)},
}
# SDL names only a key's unshifted character. These have "?" above them on common layouts.
_UNDER_QUESTION_MARK = {"/", ",", "ß", "'", "+", "-"}
_POSITIONS = {pygame.KSCAN_A + place: f"Key{chr(ord('A') + place)}" for place in range(26)} | {
    pygame.KSCAN_KP_1 + place: f"Numpad{place + 1}" for place in range(9)
}


def key_of(event: pygame.Event) -> Key:
    modifiers = getattr(event, "mod", 0)
    name = _NAMES.get(event.key) or (chr(event.key) if event.key < 0x10000 else "")
    if modifiers & pygame.KMOD_SHIFT and name in _UNDER_QUESTION_MARK:
        name = "?"
    return Key(
        name,
        _POSITIONS.get(getattr(event, "scancode", 0), ""),
        bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
        bool(modifiers & pygame.KMOD_SHIFT),
    )
