"""What each key and pad button stands for, and what it is called. input/keys.py acts on that."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from tombtumble.session.settings import ChosenKey, Settings
from tombtumble.ui.host import KEYPAD_LABELS, Host, Key


class Usual:
    """The keys of an action, until the player chooses another. The first is the one shown."""

    def __init__(
        self,
        *keys: str,
        places: tuple[str, ...] = (),
        pad: str = "",
        repeats: bool = False,
        setting: str = "",
    ) -> None:
        self.keys = keys  # by their labels, wherever a layout puts them
        self.places = places  # more keys, by where they are
        self.pad = pad  # A, B, X, Y, LB, RB, LT, RT, Select, Start, Up, Down, Left or Right
        self.repeats = repeats  # while it is held
        self.setting = setting  # its name in Settings and in the saves, if it can be chosen


def _arrow(way: str, letter: str, digit: int, setting: str = "") -> Usual:
    places = f"Key{letter}", f"Numpad{digit}"
    return Usual(f"Arrow{way}", places=places, pad=way, repeats=True, setting=setting)


class Action(Enum):
    """Something that the player can ask for. Actions of different screens may share a key."""

    # Play. Only these have keys that can be chosen.
    MOVE_UP = _arrow("Up", "W", 8, setting="Up")
    MOVE_DOWN = _arrow("Down", "S", 2, setting="Down")
    MOVE_LEFT = _arrow("Left", "A", 4, setting="Left")
    MOVE_RIGHT = _arrow("Right", "D", 6, setting="Right")
    WAIT_OR_SWAP = Usual(" ", pad="A", setting="Wait, swap")
    UNDO = Usual("Z", "Ctrl+Z", "Backspace", pad="X", repeats=True, setting="Undo")
    REDO = Usual("Y", "Ctrl+Y", "Ctrl+Shift+Z", pad="RT", repeats=True, setting="Redo")
    RESTART = Usual("R", pad="LT", setting="Restart")
    HINT = Usual("H", pad="Y", setting="Hint")
    SOLUTION = Usual("V", setting="Solution")
    REWIND = Usual("U", setting="Rewind")
    INSPECT = Usual("I", setting="Inspect")
    TELL_AGAIN = Usual("T", setting="Tell again")
    DESCRIBE = Usual("G", setting="Describe")
    PREVIEW = Usual("P", setting="Preview")
    WHOLE_VIEW = Usual("C", setting="View")
    SEARCH = Usual("B", setting="Search")
    PREVIOUS_LEVEL = Usual("PageUp", pad="LB", repeats=True, setting="Previous")
    NEXT_LEVEL = Usual("PageDown", pad="RB", repeats=True, setting="Next")
    MORE = Usual("N", pad="Start", setting="More")
    EDIT_LEVEL = Usual("E", setting="Edit")
    LINK_TO_LEVEL = Usual("L", setting="Link")

    # Every screen.
    BACK = Usual("Escape", pad="B")
    CONFIRM = Usual("Enter", pad="A")
    CHOOSE = Usual("Enter", " ", pad="A")
    NEXT_BUTTON = Usual("Tab", repeats=True)
    TO_BUTTONS = Usual(pad="Select")
    OPEN = Usual("O")
    COPY = Usual("Ctrl+C")
    PASTE = Usual("Ctrl+V")
    MUTE = Usual("M")
    FULLSCREEN = Usual("F11")
    HELP = Usual("?", "F1")

    # Menus, lists, the editor and demonstrations.
    UP = _arrow("Up", "W", 8)
    DOWN = _arrow("Down", "S", 2)
    LEFT = _arrow("Left", "A", 4)
    RIGHT = _arrow("Right", "D", 6)
    PAGE_UP = Usual("PageUp", pad="LB", repeats=True)
    PAGE_DOWN = Usual("PageDown", pad="RB", repeats=True)
    FIRST = Usual("Home")
    LAST = Usual("End")
    MENU = Usual("N", pad="Start")
    SHARE = Usual("L")
    ZOOM = Usual("C")
    OTHER_WORLD = Usual("X", pad="Y")

    # Packs and the editor.
    NEW_CHAMBER = Usual("1")
    NEW_STAGE = Usual("2")
    GENERATE = Usual("3")
    PLAY = Usual("P")
    EDIT = Usual("E")
    ADD = Usual("+", "=", "Insert")
    DUPLICATE = Usual("C")
    DELETE = Usual("Delete", "X")
    MOVE_EARLIER = Usual(",", "[", repeats=True)
    MOVE_LATER = Usual(".", "]", repeats=True)
    CARD_MENU = Usual(pad="Y")
    RETITLE = Usual("T")
    UNDO_CHANGE = Usual("Z", "Ctrl+Z", "Backspace", pad="X", repeats=True)
    REDO_CHANGE = Usual("Y", "Ctrl+Y", "Ctrl+Shift+Z", pad="RT", repeats=True)
    SAVE = Usual("Ctrl+S")
    PAINT = Usual(" ", "Enter", pad="A")
    ERASE = Usual("X", "Delete", pad="Y")
    PREVIOUS_BRUSH = Usual("PageUp", repeats=True)
    NEXT_BRUSH = Usual("PageDown", repeats=True)
    RESHAPE = Usual("R")
    TRY_OUT = Usual("E", pad="LT")
    SUGGEST = Usual("H")
    SHOW_PATH = Usual("P")
    FINISH_MENDING = Usual("Ctrl+Enter")

    # Demonstrations.
    PAUSE = Usual(" ", pad="A")
    PLAY_ON = Usual("Enter", pad="X")
    FROM_START = Usual("R", pad="LT")
    SHOW_SOLUTION = Usual("V")
    SHOW_SEARCH = Usual("B")
    BETTER_WAY = Usual("H", pad="Y")
    DEPTHS_OR_STATES = Usual("T", pad="Y")
    CHOOSE_SQUARE = Usual("Q", pad="RT")
    CHOOSE_SEARCH = Usual("K")
    RACE = Usual("J")
    PRESENT = Usual("P")
    SAVE_GIF = Usual("G")


MOVES = {Action.MOVE_UP: "U", Action.MOVE_DOWN: "D", Action.MOVE_LEFT: "L", Action.MOVE_RIGHT: "R"}
ARROWS = {Action.UP: "U", Action.DOWN: "D", Action.LEFT: "L", Action.RIGHT: "R"}
CHOOSABLE = [action for action in Action if action.value.setting]
_FIXED = [action for action in Action if not action.value.setting]
_US_LABELS = {  # of the keys that are no letter or digit there
    **{"Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": "\\"},
    **{"Semicolon": ";", "Quote": "'", "Backquote": "`", "Comma": ",", "Period": ".", "Slash": "/"},
}
_ON_A_BUTTON = {" ": "Space", "Escape": "Esc", "PageUp": "PgUp", "PageDown": "PgDn"}
_IN_A_SENTENCE = {"PgUp": "Page Up", "PgDn": "Page Down"}


class Device(Enum):
    KEYBOARD = auto()
    TOUCH = auto()
    GAMEPAD = auto()


class Keymap:
    def __init__(self, host: Host, settings: Callable[[], Settings]) -> None:
        self._host, self._settings = host, settings
        self.last_used: Device | None = None  # None stands for the pointer
        self._known: dict[Key, set[Action]] = {}
        self._known_under: Settings | None = None

    @property
    def device(self) -> Device:
        return self.last_used or (Device.TOUCH if self._host.touch else Device.KEYBOARD)

    def actions(self, key: Key) -> set[Action]:
        """All that a key stands for, in play and elsewhere. A screen offers few of them."""
        if self._known_under is not self._settings():  # a move should cost no search of the table
            self._known_under, self._known = self._settings(), {}
        if key not in self._known:
            self._known[key] = self._best_fits(CHOOSABLE, key) | self._best_fits(_FIXED, key)
        return self._known[key]

    def key(self, action: Action) -> ChosenKey:
        """The one that is shown for it. Its label is empty if it has none."""
        chosen, label = self._settings().keys, next(iter(action.value.keys), "")
        is_taken = action.value.setting and any(label == each.label for each in chosen.values())
        return chosen.get(action.value.setting, ChosenKey("" if is_taken else label))

    def button(self, action: Action) -> str:
        return str(self._settings().buttons.get(action.value.setting, action.value.pad))

    def name(self, action: Action) -> str:
        """Such as "Cmd+S" or "LB". It is empty where the device in use has nothing for it."""
        if self.device is Device.KEYBOARD:
            return short_label(self.key(action).label).replace("Ctrl", self._host.control_key)
        return self.button(action) if self.device is Device.GAMEPAD else ""

    def phrase(self, action: Action, words: str) -> str:
        """The words with its key in place of their {}; or nothing, where it has no key."""
        name = self.name(action)
        return name and words.format(_IN_A_SENTENCE.get(name, name))

    def _best_fits(self, group: list[Action], key: Key) -> set[Action]:
        fits = {action: self._fit(action, key) for action in group}
        best = max(fits.values())
        return {action for action in group if best and fits[action] == best}

    def _fit(self, action: Action, key: Key) -> int:
        """A chosen key fits best. Then a place, such as WASD's; but with Shift, a label."""
        usual, chosen = action.value, self._settings().keys.get(action.value.setting)
        if key.pad:
            return int(key.pad == self.button(action))
        if chosen:
            return 3 * is_that_key(chosen, key)
        if key.position in usual.places and not key.control:
            return 1 if key.shift else 2
        return (2 if key.shift else 1) * (latin_label(key) in usual.keys)


def latin_label(key: Key) -> str:
    """As `Usual.keys` spells it. A key with a foreign label has that of its place in the US."""
    name = key.name
    if not name.isascii() and key.position:
        name = _US_LABELS.get(key.position) or key.position[-1]
    name = name.upper() if len(name) == 1 else name
    return f"Ctrl+{'Shift+' * key.shift}{name}" if key.control else name


def chosen_key(key: Key) -> ChosenKey:
    capital, control = key.name.upper(), "Ctrl+" * key.control
    label = capital if len(capital) == 1 else key.name  # ß has no capital
    if key.position.startswith("Numpad"):  # its name would follow Num Lock
        label = f"Keypad {KEYPAD_LABELS.get(key.position, key.position[-1])}"
    return ChosenKey(control + label, key.position and control + key.position)


def is_that_key(chosen: ChosenKey, key: Key) -> bool:
    if chosen.place and key.position:
        return chosen.place == chosen_key(key).place
    return chosen.label in (latin_label(key), chosen_key(key).label) and bool(chosen.label)


def short_label(label: str) -> str:
    return _ON_A_BUTTON.get(label, label.removeprefix("Arrow"))
