"""What all screens share: the host, the session, and the stack that they stand in."""

from __future__ import annotations

from collections.abc import Iterator

from tombtumble.drawing.shapes import Drawing, Point
from tombtumble.session.backup import take_back_asides
from tombtumble.session.campaign.campaign import Campaign
from tombtumble.session.packs.origins import Chapter
from tombtumble.session.session import Session
from tombtumble.ui.actions import Action, Command
from tombtumble.ui.host import Host, Key
from tombtumble.ui.jobs import Jobs
from tombtumble.ui.pace import Pace
from tombtumble.ui.prompts import Prompts
from tombtumble.ui.toolkit.notices import Notices
from tombtumble.ui.toolkit.ui import Ui

SECONDS_BETWEEN_RETRIES = 2


class Game:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.clock = 0.0
        self.stack: list[Screen] = []
        self.pace = Pace(host.wake)
        self.jobs = Jobs(self.stack, self.pace.wake)
        self.sounds: list[str] = []
        self.said: list[str] = []  # for a screen reader, since the last frame
        self.notices = Notices()
        self.prompts = Prompts(host)  # names keys for the device in use
        self.pointer: Point | None = None  # the mouse or finger, unless a key was used since
        self.everywhere: dict[Action, Command] = {}  # the commands that work on every screen
        self.session = Session(host.storage, Campaign(host.shipped_levels), self.notify, host.disk)
        take_back_asides(self.session)
        self._next_retry = 0.0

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


class Screen:
    overlay = False  # drawn over the screen below it
    navigable = True  # the arrows move among its buttons
    puzzle: str | None = None  # the one that it shows, for the help to open at
    quiet = False  # no notices are drawn over it
    lively = False  # it uses the ambient clock
    takes_chosen_keys = False  # it is play, whose keys can be changed
    music: str | None = None  # the place whose music it wants; None lets the last one play on

    def __init__(self, game: Game) -> None:
        self.game = game
        self.focus = 0  # which of its buttons
        self.picking = False  # the focus is among its buttons, though it is not navigable
        self.age = 0.0  # seconds on top

    @property
    def moving(self) -> bool:
        """Whether it needs every frame, for more than flames and dust."""
        return False

    @property
    def address(self) -> str:
        """What brings it back after a reload, if the saves would not; see reopening.py."""
        return ""

    @property
    def foreseen(self) -> object:
        """Something that changes whenever `wanted_soon` would."""
        return None

    def wanted_soon(self, ui: Ui) -> Iterator[Drawing]:
        """What may be shown next, so that its pictures can be made in spare time."""
        return iter(())

    @property
    def ready(self) -> bool:
        """Whether a held key may repeat now."""
        return True

    def status(self) -> str:
        raise NotImplementedError

    def spoken(self) -> str:
        """What a screen reader is told as the screen appears, and whenever this changes."""
        return self.status()

    def catch(self, key: Key) -> bool:
        """Tells whether it has taken a key before any command could."""
        return False

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        return []

    def back(self) -> None:
        self.game.pop()

    def shown(self) -> None:
        """It has come to the top of the stack."""

    def arrive_at(self, chapter: Chapter) -> None:
        """A reward above it has closed, and leads to this chapter."""

    def closed(self) -> None:
        """It has left the stack."""

    def storage_changed(self) -> None:
        """Another tab or window may have written to the saves."""

    def tick(self, seconds: float) -> None:
        """Time has passed while it was on top."""

    def retype(self, text: str) -> None:
        """The host's text area now holds this."""

    def scroll(self, lines: int) -> None:
        """The wheel has turned."""

    def press(self, point: Point) -> None:
        """The pointer went down beside the buttons; `drag` and `release` follow."""

    def press_right(self, point: Point) -> bool:
        """The right button went down. Tells whether `drag` and `release` should follow."""
        return False

    def drag(self, point: Point) -> None:
        pass

    def release(self, point: Point) -> None:
        pass

    def let_go(self) -> None:
        """The drag was cut off, so no `release` will follow."""
