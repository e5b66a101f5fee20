"""pygame's key events, spelled as a browser spells them."""

from __future__ import annotations

import pygame

from tombtumble.ui.host import KEYPAD_LABELS, Key

# Each key's place, by the name that pygame's KSCAN_ and K_ constants give it.
_SAME_IN_EVERY_LAYOUT = {
    **{way.upper(): f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")},
    **{name.upper(): name for name in ("Tab", "Insert", "Escape", "Backspace", "Delete", "Home")},
    **{name.upper(): name for name in ("End", "PageUp", "PageDown", "CapsLock", "Pause")},
    **{f"F{number}": f"F{number}" for number in range(1, 13)},
    "RETURN": "Enter",
}
_KEYPAD = {
    **{f"KP_{digit}": f"Numpad{digit}" for digit in range(10)},
    **{"KP_PLUS": "NumpadAdd", "KP_MINUS": "NumpadSubtract", "KP_MULTIPLY": "NumpadMultiply"},
    **{"KP_DIVIDE": "NumpadDivide", "KP_PERIOD": "NumpadDecimal", "KP_ENTER": "NumpadEnter"},
}
_CHARACTERS = {
    **{letter: f"Key{letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    **{str(digit): f"Digit{digit}" for digit in range(10)},
    **{
        x.upper(): x
        for x in ("Space", "Minus", "Backslash", "Semicolon", "Comma", "Period", "Slash")
    },
    **{"EQUALS": "Equal", "LEFTBRACKET": "BracketLeft", "RIGHTBRACKET": "BracketRight"},
    **{"APOSTROPHE": "Quote", "GRAVE": "Backquote", "NONUSBACKSLASH": "IntlBackslash"},
}
_POSITIONS = {
    getattr(pygame, f"KSCAN_{name}"): place
    for name, place in (_SAME_IN_EVERY_LAYOUT | _KEYPAD | _CHARACTERS).items()
}
_NAMES = {
    **{getattr(pygame, f"K_{name}"): place for name, place in _SAME_IN_EVERY_LAYOUT.items()},
    **{
        getattr(pygame, f"K_{x}"): KEYPAD_LABELS.get(place, place[-1])
        for x, place in _KEYPAD.items()
    },
    **dict.fromkeys([pygame.K_LSHIFT, pygame.K_RSHIFT], "Shift"),
    **dict.fromkeys([pygame.K_LCTRL, pygame.K_RCTRL], "Control"),
    **dict.fromkeys([pygame.K_LGUI, pygame.K_RGUI], "Meta"),
}
# SDL names only a key's unshifted character. These have "?" above them on common layouts.
_UNDER_QUESTION_MARK = {"/", ",", "ß", "'", "+", "-"}


def key_of(event: pygame.Event) -> Key:
    modifiers = getattr(event, "mod", 0)
    name = _NAMES.get(event.key) or (chr(event.key) if 0 < event.key < 0x10000 else "")
    if modifiers & pygame.KMOD_SHIFT and name in _UNDER_QUESTION_MARK:
        name = "?"
    return Key(
        name,
        _POSITIONS.get(getattr(event, "scancode", 0), ""),
        bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
        bool(modifiers & pygame.KMOD_SHIFT),
    )


def is_for_the_system(event: pygame.Event) -> bool:
    """Whatever is pressed with Alt."""
    is_alt = event.key in (pygame.K_LALT, pygame.K_RALT)
    return bool(getattr(event, "mod", 0) & pygame.KMOD_ALT) and not is_alt
