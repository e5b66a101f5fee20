"""What the player can ask for, whatever the device, and the keys that ask for it."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from game.screens.host import Key


class Action(Enum):
    """Each value lists the action's keys; the first is the one shown."""

    UP = ("ArrowUp",)
    DOWN = ("ArrowDown",)
    LEFT = ("ArrowLeft",)
    RIGHT = ("ArrowRight",)
    SPACE = (" ",)
    CONFIRM = ("Enter",)
    BACK = ("Escape",)
    UNDO = ("Z", "Ctrl+Z", "Backspace")
    REDO = ("Y", "Ctrl+Y", "Ctrl+Shift+Z")
    RESTART = ("R",)
    HINT = ("H",)
    SOLUTION = ("V",)
    SEARCH = ("B",)
    REWIND = ("U",)
    PREVIEW = ("P",)
    WHOLE = ("C",)
    PREVIOUS = ("PageUp",)
    NEXT = ("PageDown",)
    FIRST = ("Home",)
    LAST = ("End",)
    OPEN = ("O",)
    EDIT = ("E",)
    TITLE = ("T",)
    ERASE = ("X", "Delete")
    SAVE = ("Ctrl+S",)
    COPY = ("Ctrl+C",)
    LINK = ("L",)
    PASTE = ("Ctrl+V",)
    MORE = ("N",)
    MUTE = ("M",)
    FULLSCREEN = ("F11",)
    HELP = ("?", "F1")

    @property
    def label(self) -> str:
        key: str = self.value[0]
        return _KEY_LABELS.get(key, key)


class Command(NamedTuple):
    """Something that a screen offers: a key, a button and a line in a menu at once."""

    label: str
    icon: str
    run: Callable[[], object]
    action: Action | None = None
    enabled: bool = True


MOVES = {Action.UP: "U", Action.DOWN: "D", Action.LEFT: "L", Action.RIGHT: "R"}
REPEATING = {*MOVES, Action.UNDO, Action.REDO, Action.PREVIOUS, Action.NEXT}

_KEY_LABELS = {" ": "Space", "Escape": "Esc", "PageUp": "PgUp", "PageDown": "PgDn"}
_BY_NAME = {name: action for action in Action for name in action.value}
_BY_POSITION = {"KeyW": Action.UP, "KeyS": Action.DOWN, "KeyA": Action.LEFT, "KeyD": Action.RIGHT}


def action_for(key: Key) -> Action | None:
    name = key.name.upper() if len(key.name) == 1 else key.name
    if not name.isascii():  # a layout without Latin letters
        name = key.position.removeprefix("Key")
    if key.control:
        return _BY_NAME.get(f"Ctrl+{'Shift+' if key.shift else ''}{name}")
    by_position, by_name = _BY_POSITION.get(key.position), _BY_NAME.get(name)
    # Shift reaches a letter that the layout has put in the WASD position.
    return by_name or by_position if key.shift else by_position or by_name
