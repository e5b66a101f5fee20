"""All that the game needs from a window or a page, and all that it gives back."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from tombtumble.drawing.gif_writer import GifWriter
from tombtumble.drawing.shapes import Drawing, Rect, Size
from tombtumble.session.packs.disk import Disk
from tombtumble.session.saves import Storage

KEYPAD_LABELS = {
    **{"NumpadAdd": "+", "NumpadSubtract": "-", "NumpadMultiply": "*", "NumpadDivide": "/"},
    **{"NumpadDecimal": ".", "NumpadEnter": "Enter"},
}


class Key(NamedTuple):
    """Both parts are spelled as in a browser's KeyboardEvent."""

    name: str  # what the layout makes of it: "z", "?", " ", "ArrowUp", "Enter", "F11"
    position: str = ""  # where it is on the keyboard: "KeyW"
    control: bool = False  # Ctrl, or Command
    shift: bool = False

    @classmethod
    def of_pad(cls, button: str) -> Key:
        """A gamepad's button, as one more key."""
        return cls(f"Pad{button}")

    @property
    def pad(self) -> str:
        return self.name.removeprefix("Pad") if self.name.startswith("Pad") else ""


class Frame(NamedTuple):
    drawing: Drawing
    scale: float  # pixels to a point
    sounds: list[str]  # each names the files `assets/sounds/NAME-1.wav`, `-2`...; play any one
    volume: float
    status: str
    news: str  # for a screen reader to say now
    pointing: bool  # whether the pointer is over a button
    music: str  # the place whose `assets/music/PLACE.mp3` should loop; empty until one is wanted
    music_volume: float
    background_sound: bool  # whether that goes on while the game is hidden
    depth: int  # how many screens stand above the title
    address: str  # to give `App.resume` after a reload
    pause: float  # seconds until the next is wanted, unless there is input; 0 for no pause
    text_field: Rect | None  # where a line is being typed
    text_area: Rect | None  # where the lines of `Chooser.edit_lines` are to be shown
    marked_line: int  # of those; 0 for none


class ClipboardBusy(Exception):
    """Another program holds the clipboard. The command that wanted it stops, with a notice."""


class Chooser(Protocol):
    """A browser's own ways of moving files in and out."""

    def pick_file(self) -> None:
        """Later hands the chosen file to `App.open_bytes`."""

    def download(self, name: str, contents: str | bytes) -> None: ...

    def save_game_file(self, name: str, edition: str) -> None:
        """Download the whole game as one file, with that `Edition.element`."""

    def edit_lines(self, text: str, line: int) -> None:
        """Fill the text area, with the caret on that line. Changes go to `App.retype_lines`."""


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def storage_may_vanish(self) -> bool:
        """Whether a browser has kept the right to clear the storage unasked."""

    @property
    def is_apart_from_its_site(self) -> bool:
        """Whether this is an installed app that cannot see its site's saves, as on an iPhone."""

    @property
    def disk(self) -> Disk | None: ...

    @property
    def chooser(self) -> Chooser | None:
        """A host without a disk has one of these."""

    @property
    def site(self) -> str:
        """The address that links lead to."""

    @property
    def prefers_reduced_motion(self) -> bool: ...

    @property
    def has_zoom(self) -> bool:
        """Whether it can enlarge the game by itself, as a browser can."""

    @property
    def touch(self) -> bool:
        """Whether the main way of playing is by touch, so that keys need not be shown."""

    @property
    def control_key(self) -> str:
        """What the keyboard calls the key for shortcuts: "Ctrl" or "Cmd"."""

    @property
    def toggle_fullscreen(self) -> Callable[[], None] | None:
        """None where there is no full screen, as on an iPhone."""

    @property
    def quit(self) -> Callable[[], None] | None: ...

    def wake(self) -> None:
        """End a frame's pause."""

    def make_ahead(self, drawing: Drawing, scale: float) -> Iterator[object]:
        """A job that makes the drawing's pictures."""

    def shipped_levels(self, name: str) -> str: ...

    def text_width(self, text: str, font: str) -> float:
        """At size 1."""

    def gif_writer(self, size: Size) -> GifWriter: ...

    def today(self) -> str:
        """The player's own date, as 2027-01-03."""

    def copy(self, text: str) -> None: ...

    def paste(self) -> None:
        """Hand the clipboard's text to `App.paste`, now or later."""

    def edit_text(self, text: str | None, anchor: int = 0, caret: int = 0) -> None:
        """A text field is open, with this text selected from the anchor to the caret, or is not.

        A host either does the editing and reports it to `App.retype`, or sends keys as ever, and
        what they type to `App.type`.
        """
