"""What all screens share: the host, the session, and the stack that they stand in."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from tombtumble.drawing.shapes import Drawing, Point
from tombtumble.session.backup import take_back_asides
from tombtumble.session.campaign.campaign import Campaign
from tombtumble.session.session import Session
from tombtumble.ui.commands import BareKeys, Command, Run
from tombtumble.ui.focus import Focus
from tombtumble.ui.host import ClipboardBusy, Host, Key
from tombtumble.ui.jobs import Jobs
from tombtumble.ui.keymap import Action, Keymap
from tombtumble.ui.pace import Pace
from tombtumble.ui.toolkit.notices import Notices
from tombtumble.ui.toolkit.ui import Button, Ui

SECONDS_BETWEEN_RETRIES = 2


class Game:
    def __init__(self, host: Host, draw: Callable[[], Ui]) -> None:
        """`draw` draws the screen on top."""
        self.host = host
        self.clock = 0.0
        self.stack: list[Screen] = []
        self.pace = Pace(host.wake)
        self.jobs = Jobs(self.stack, self.pace.wake)
        self.sounds: list[str] = []
        self.said: list[str] = []  # for a screen reader, since the last frame
        self.notices = Notices()
        self.keymap = Keymap(host, lambda: self.session.settings)
        self.focus = Focus(self.stack, draw)
        self.pointer: Point | None = None  # the mouse or finger, unless a key was used since
        self.everywhere: dict[Action, Command] = {}  # the commands that work on every screen
        self.session = Session(host.storage, Campaign(host.shipped_levels), self.notify, host.disk)
        take_back_asides(self.session)
        self.text_area: Callable[[str], None] | None = None  # takes what is typed in the host's
        self.foreseen: object = None  # that for which `wanted_soon` was asked; None asks again
        self._next_retry = 0.0

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def reduced_motion(self) -> bool:
        choice = self.session.settings.reduced_motion
        return self.host.prefers_reduced_motion if choice is None else choice

    @property
    def ambient_clock(self) -> float:
        """For flames, dust and breathing. At 0, they keep still."""
        return 0 if self.reduced_motion else self.pace.ambient_clock

    @property
    def unsaved(self) -> str:
        """A short sentence for as long as storage refuses something; otherwise empty."""
        return self.session.saves.refusal

    def tick(self, seconds: float) -> None:
        self.clock += seconds
        if self.clock >= self._next_retry:
            self._next_retry = self.clock + SECONDS_BETWEEN_RETRIES
            self.session.saves.retry()

    def storage_changed(self) -> None:
        """Another tab or window may have written to the saves."""
        self.session.refresh()
        for screen in list(self.stack):
            screen.storage_changed()

    def run(self, run: Run) -> None:
        """Do what the player has asked for."""
        try:
            run()
        except ClipboardBusy:
            self.notify("Another program is using the clipboard. Try again.")
        self.focus.forget_drawn()

    def click(self, button: Button) -> None:
        if button.command.enabled:
            if not self.screen.has_board:
                self.focus.go_to(self.focus.reachable.index(button))
                self.sounds.append("click")
            self.run(button.command.run)

    def notify(self, text: str, topic: str = "") -> None:
        self.notices.add(text, topic)
        self.say(text)

    def say(self, text: str) -> None:
        self.said.append(text)
        self.pace.wake()

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        if not screen.overlay:
            self.notices.drop_seen()
        screen.shown()

    def pop(self) -> None:
        if len(self.stack) > 1:
            self._close_top()
            self.stack[-1].shown()

    def replace(self, screen: Screen) -> None:
        self._close_top()
        self.push(screen)

    def go_home(self) -> None:
        while len(self.stack) > 1:
            self._close_top()

    def _close_top(self) -> None:
        screen = self.stack.pop()
        if not screen.overlay:
            self.notices.drop_seen()
        screen.closed()
        self.jobs.cancel(screen)


class Drag(NamedTuple):
    """What follows a press that is beside the buttons."""

    move: Callable[[Point], object] = lambda _: None
    release: Callable[[Point], object] = lambda _: None
    cancel: Run = lambda: None  # it was cut off, so no release will come


class TextInput(Protocol):
    """A line that is being typed."""

    def take(self, key: Key) -> bool:
        """Tells whether that is one of the keys that edit it."""

    def insert(self, text: str, selected: bool = False) -> None: ...

    def set(self, text: str, anchor: int, caret: int) -> None: ...


class Screen:
    """Only `status` and `draw` must be given."""

    overlay = False  # drawn over the screen below it
    has_board = False  # or a list or a field, which takes the arrows in place of its buttons
    quiet = False  # no notices are drawn over it, but that something was copied
    lively = False  # it uses the ambient clock
    puzzle: str | None = None  # the one that it shows, for the help to open at
    music: str | None = None  # the place whose music it wants; None lets the last one play on
    text_input: TextInput | None = None

    def __init__(self, game: Game) -> None:
        self.game = game
        self.age = 0.0  # seconds on top

    # What it shows and says.

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def status(self) -> str:
        raise NotImplementedError

    def spoken(self) -> str:
        """What a screen reader is told as the screen appears, and whenever this changes."""
        return self.status()

    def wanted_soon(self, ui: Ui) -> Iterator[Drawing]:
        """What may be shown next, so that its pictures can be made in spare time."""
        return iter(())

    @property
    def moving(self) -> bool:
        """Whether it needs every frame, for more than flames and dust."""
        return False

    @property
    def address(self) -> str:
        """What brings it back after a reload, if the saves would not; see reopening.py."""
        return ""

    # Input. For keys, input/keys.py asks the first three in this order.

    def catch(self, key: Key) -> bool:
        """Tells whether it has taken the key itself, whatever that stands for."""
        return False

    def keys(self) -> BareKeys:
        return {}

    def commands(self) -> list[Command]:
        return []

    @property
    def ready(self) -> bool:
        """Whether a held key may repeat now."""
        return True

    def press(self, point: Point) -> Drag | None:
        return None

    def press_right(self, point: Point) -> Drag | None:
        return None

    def scroll(self, lines: int) -> None:
        """The wheel has turned."""

    def back(self) -> None:
        self.game.pop()

    # Its life.

    def shown(self) -> None:
        """It has come to the top of the stack."""

    def tick(self, seconds: float) -> None:
        """Time has passed while it was on top."""

    def storage_changed(self) -> None:
        """Another tab or window may have written to the saves."""

    def closed(self) -> None:
        """It has left the stack."""
