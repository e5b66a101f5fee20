"""What the player can ask for, whatever the device, and the keys and gamepad buttons for it.

These are the actions that several screens offer, or that the help describes. A screen declares any
others beside itself.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tombtumble.ui.host import Key

_ARROWS_BY_POSITION = {
    **{"KeyW": "ArrowUp", "KeyS": "ArrowDown", "KeyA": "ArrowLeft", "KeyD": "ArrowRight"},
    **{"Numpad8": "ArrowUp", "Numpad2": "ArrowDown"},
    **{"Numpad4": "ArrowLeft", "Numpad6": "ArrowRight"},
}


class Action:
    """The first of its keys is the one shown. Actions of different screens may share a key."""

    def __init__(self, *keys: str, pad: str = "", repeats: bool = False) -> None:
        self.keys = keys
        self.pad = pad  # A, B, X, Y, LB, RB, LT, RT, Select, Start, Up, Down, Left or Right
        self.repeats = repeats  # while its key is held

    def answers_to(self, name: str) -> bool:
        return name in self.keys or name == pad_key(self.pad).name


UP = Action("ArrowUp", pad="Up", repeats=True)
DOWN = Action("ArrowDown", pad="Down", repeats=True)
LEFT = Action("ArrowLeft", pad="Left", repeats=True)
RIGHT = Action("ArrowRight", pad="Right", repeats=True)
MOVES = {UP: "U", DOWN: "D", LEFT: "L", RIGHT: "R"}
CHOOSE = Action("Enter", " ", pad="A")
CONFIRM = Action("Enter", pad="A")
BACK = Action("Escape", pad="B")
PICK = Action(pad="Select")  # move among the buttons of a screen whose arrows do something else
UNDO = Action("Z", "Ctrl+Z", "Backspace", pad="X", repeats=True)
REDO = Action("Y", "Ctrl+Y", "Ctrl+Shift+Z", pad="RT", repeats=True)
RESTART = Action("R", pad="LT")
WAIT_OR_SWAP = Action(" ", pad="A")
HINT = Action("H", pad="Y")
SOLUTION = Action("V")
REWIND = Action("U")
WATCH_SEARCH = Action("B")
PREVIEW = Action("P")
WHOLE_VIEW = Action("C")
PREVIOUS = Action("PageUp", pad="LB", repeats=True)
NEXT = Action("PageDown", pad="RB", repeats=True)
FIRST = Action("Home")
LAST = Action("End")
OPEN = Action("O")
EDIT = Action("E")
SAVE = Action("Ctrl+S")
COPY = Action("Ctrl+C")
LINK = Action("L")
PASTE = Action("Ctrl+V")
MORE = Action("N", pad="Start")
MUTE = Action("M")
FULLSCREEN = Action("F11")
HELP = Action("?", "F1")
INSPECT = Action("I")
TELL_AGAIN = Action("T")
DESCRIBE = Action("G")
NEXT_CONTROL = Action("Tab", repeats=True)


class Command(NamedTuple):
    """Something that a screen offers: a key, a button and a line in a menu at once."""

    label: str
    icon: str
    run: Callable[[], object]
    action: Action | None = None
    enabled: bool = True
    spoken: str = ""  # its name for someone who cannot see it, where the label would not do
    chosen: bool | None = None  # for one of a set, such as a tab

    @property
    def name(self) -> str:
        return self.spoken or self.label or self.icon.capitalize()


def pad_key(button: str) -> Key:
    """A gamepad's button, as one more key."""
    return Key(f"Pad{button}")


def command_for(key: Key, commands: list[Command]) -> Command | None:
    """The first of the commands that the key asks for, or the first of those that is enabled."""
    for name in spellings(key):
        if asked := [each for each in commands if each.action and each.action.answers_to(name)]:
            return next((each for each in asked if each.enabled), asked[0])
    return None


def plain_name(key: Key) -> str:
    """As in `Action.keys`, without regard to the WASD position."""
    name = key.name.upper() if len(key.name) == 1 else key.name
    if key.position.startswith("Numpad") and name != "Enter" and not key.control:
        return key.position
    if not name.isascii():  # a layout without Latin letters
        name = key.position.removeprefix("Key") or name
    return f"Ctrl+{'Shift+' * key.shift}{name}" if key.control else name


def spellings(key: Key) -> list[str]:
    """As in `Action.keys`, the likeliest first."""
    name = plain_name(key._replace(position=key.position.replace("Numpad", "")))
    arrow = name if key.control else _ARROWS_BY_POSITION.get(key.position, name)
    # Shift reaches a letter that the layout has put in the WASD position.
    return [name, arrow] if key.shift else [arrow]
