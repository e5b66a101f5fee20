"""What the page's scripts call. Whatever takes only numbers or text, they ask of `app` itself."""

from __future__ import annotations

import gc
import json
from typing import Protocol

from tombtumble.core.solver.search import GC_THRESHOLDS
from tombtumble.files.reader import FILE_LIMIT
from tombtumble.hosts.browser.encoder import Encoder
from tombtumble.hosts.browser.host import PageHost, Services
from tombtumble.hosts.spare_time import work_a_stint
from tombtumble.ui.app import App
from tombtumble.ui.host import Key
from tombtumble.ui.keymap import Action
from tombtumble.ui.screens.menus.opening import open_edition
from tombtumble.ui.screens.preload import preload

# All at once, since the page's build compiles, and its snapshot keeps, what this module imports.
for _ in preload():
    pass


class ArrayBuffer(Protocol):
    def to_bytes(self) -> bytes: ...


class Bridge:
    file_limit = FILE_LIMIT

    def __init__(self, services: Services) -> None:
        self._host = PageHost(services)
        self.app = App(self._host)
        self._easel = services.easel
        self._screen = 1, 1
        self._controls: object = None  # as the page last had them
        self._shown: object = None
        gc.set_threshold(*GC_THRESHOLDS)
        gc.freeze()  # so that collections do not walk the program itself in mid-frame

    def begin(self, address: str, is_reload: bool) -> None:
        """A copy that was made for a pack opens on that, whatever another copy last played."""
        name, text, _ = self._host.edition
        last = self.app.game.session.bookmark
        was_elsewhere = address or (last and (last.pack.name, last.pack.text) != (name, text))
        if text and not (is_reload and was_elsewhere):
            open_edition(self.app.game, name, text)
        else:
            self.app.resume(address)

    def resize(self, width: int, height: int, density: float) -> None:
        self._screen = width, height
        self._host.encoder.compositor.forget()
        self.app.resize(width, height, density)

    def set_preferences(self, reduced_motion: bool, touch: bool) -> None:
        self._host.prefers_reduced_motion, self._host.touch = reduced_motion, touch
        self.app.game.pace.touch()

    def frame(self, seconds: float) -> str:
        """As JSON, since one string crosses to JavaScript far faster than many objects."""
        encoder = self._host.encoder
        frame = self.app.frame(0 if encoder.compositor.holding else seconds)
        message = {
            "drawing": encoder.encode(frame.drawing, frame.scale, self._screen),
            "sounds": frame.sounds,
            "volume": frame.volume,
            "status": frame.status,
            "news": frame.news,
            "controls": self._changed_controls(frame.scale),
            "background": frame.background_sound,
            "pointing": frame.pointing,
            "music": [frame.music, frame.music_volume],
            "depth": frame.depth,
            "address": frame.address,
            "pause": 0 if encoder.compositor.has_more else frame.pause,
            "busy": bool(self.app.game.jobs),
            "field": frame.text_field,
            "area": frame.text_area,
            "line": frame.marked_line,
        }
        return json.dumps(message, separators=(",", ":"), check_circular=False)

    def _changed_controls(self, scale: float) -> dict[str, object] | None:
        """What `page/controls.js` makes elements of, if it differs from the last frame's."""
        screen, (buttons, focus) = self.app.screen, self.app.controls
        controls = {
            "buttons": [
                (command.name, command.enabled, command.chosen, [*map(round, rect)])
                for rect, command in buttons
            ],
            "drawn": len(self.app.buttons),
            "focus": focus,
            "scale": scale,
            "dialog": getattr(screen, "heading", "Board") if screen.overlay else None,
            "board": screen.has_board,
        }
        is_new, self._shown = screen is not self._shown, screen
        before, self._controls = self._controls, controls
        return controls | {"isNew": is_new} if is_new or controls != before else None

    def work(self, left: float) -> bool:
        """Tells whether more could be done before the next frame, in `left` seconds."""
        return work_a_stint(self.app, left)

    def forget_pictures(self) -> None:
        self._host.encoder = Encoder(self._easel)

    def key_down(self, name: str, position: str, control: bool, shift: bool) -> bool:
        return self.app.key_down(Key(name, position, control, shift))

    def key_up(self, name: str, position: str) -> None:
        self.app.key_up(Key(name, position))

    def open_file(self, name: str, contents: ArrayBuffer) -> None:
        self.app.open_bytes(name, contents.to_bytes())

    def paste_refused(self) -> None:
        keys = self.app.game.keymap.name(Action.PASTE)
        advice = f"Press {keys}." if keys else "Allow this site to paste, and try again."
        self.notify(f"The browser kept the clipboard private. {advice}")

    def notify(self, text: str) -> None:
        self.app.game.notify(text)
