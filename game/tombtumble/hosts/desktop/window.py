"""The game in a pygame window."""

from __future__ import annotations

import gc
import os
import sys
import time
from collections.abc import Callable, Iterator
from datetime import date

import pygame

from tombtumble.drawing.gif_writer import GifWriter
from tombtumble.drawing.shapes import Size
from tombtumble.files.links import LOCAL_SITE, SITE_VARIABLE
from tombtumble.hosts.desktop import art, gamepad, sound
from tombtumble.hosts.desktop.keys import is_for_the_system, key_of
from tombtumble.hosts.desktop.music import Music
from tombtumble.hosts.desktop.painter import Painter
from tombtumble.hosts.desktop.storage import FolderStorage, LocalDisk, home
from tombtumble.hosts.spare_time import work_a_stint
from tombtumble.resources import shipped_levels
from tombtumble.ui.app import LAPTOP, App
from tombtumble.ui.host import ClipboardBusy
from tombtumble.ui.jobs import Priority
from tombtumble.ui.pace import FRAME
from tombtumble.ui.screens.menus.title import NAME
from tombtumble.ui.screens.preload import preload

CLIPBOARD_TRIES = 5  # on Windows, one program at a time holds the clipboard
CLIPBOARD_PAUSE = 0.01
MOUSE_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)

# Otherwise Windows draws the window small and stretches it. SDL reads this as its video starts.
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of words


class Desktop:
    chooser = None
    prefers_reduced_motion = False
    storage_may_vanish = is_apart_from_its_site = False
    touch = has_zoom = False
    control_key = "Cmd" if sys.platform == "darwin" else "Ctrl"
    shipped_levels = staticmethod(shipped_levels)
    text_width = staticmethod(art.text_width)

    def __init__(self, size: tuple[int, int] | None = None) -> None:
        pygame.display.init()
        pygame.display.set_allow_screensaver(True)
        self.storage = FolderStorage(home())
        self.disk = LocalDisk()
        self.site = os.environ.get(SITE_VARIABLE) or LOCAL_SITE
        self.running = True
        self.window = pygame.Window(
            NAME, size or _fitting_size(), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = (320, 320)
        self.painter = Painter()
        self.make_ahead = self.painter.compositor.pictures.make_ahead
        self._pause = 0.0  # before the next frame
        self.app = App(self)
        self._music = Music()
        self._controllers = gamepad.Controllers()
        self._typing = self._composing = False
        self._fullscreen = self._minimised = self._pointing = False
        self._density = 1.0
        self._size = (0, 0)
        self._fit()
        pygame.key.stop_text_input()

    @property
    def quit(self) -> Callable[[], None]:
        return self._stop

    def wake(self) -> None:
        self._pause = 0

    def gif_writer(self, size: Size) -> GifWriter:
        from tombtumble.hosts.desktop.export import PillowGif  # Pillow is slow to load

        return PillowGif(size)

    def today(self) -> str:
        return date.today().isoformat()

    def copy(self, text: str) -> None:
        self._use_clipboard(lambda: pygame.scrap.put_text(text))

    def paste(self) -> None:
        self._use_clipboard(lambda: self.app.paste(pygame.scrap.get_text()))

    def edit_text(self, text: str | None, anchor: int = 0, caret: int = 0) -> None:
        if text is None:
            pygame.key.stop_text_input()
        elif not self._typing:
            pygame.event.clear(pygame.TEXTINPUT)  # the key that opened the field
            pygame.key.start_text_input()
        self._typing = text is not None

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def run(self) -> None:
        self.app.game.jobs.start(None, "starting", self._finish_starting(), Priority.SOON)
        self.loop()
        self.app.game.session.saves.retry()
        self.storage.flush(after=0)
        pygame.quit()

    def loop(self) -> None:
        last = due = time.perf_counter()
        while self.running:
            if self._minimised:
                self.storage.flush(after=0)
                self.handle(pygame.event.wait())
                continue
            now = time.perf_counter()
            due = max(due + FRAME, now)
            self.step(now - last)
            last = now
            self.storage.flush()
            self.rest(due)

    def step(self, seconds: float) -> None:
        """Take the waiting input, and paint one frame."""
        for event in pygame.event.get():
            self.handle(event)
        self._fit()
        frame = self.app.frame(seconds)
        if self.painter.paint(self.window.get_surface(), frame.drawing, frame.scale):
            self.window.flip()
        if field := frame.text_field:  # an input method opens its list of words there
            pygame.key.set_text_input_rect([each * frame.scale / self._density for each in field])
        for name in frame.sounds:
            sound.play(name, frame.volume)
        fading = self._music.follow(frame.music, frame.music_volume, seconds)
        self._pause = 0 if self.painter.compositor.has_more or fading else frame.pause
        title = f"{frame.status} — {NAME}".encode(errors="replace").decode().replace("\0", " ")
        if title != self.window.title:
            self.window.title = title
        if frame.pointing != self._pointing and pygame.display.get_driver() != "dummy":
            self._pointing = frame.pointing
            shape = pygame.SYSTEM_CURSOR_HAND if frame.pointing else pygame.SYSTEM_CURSOR_ARROW
            pygame.mouse.set_cursor(shape)

    def rest(self, due: float) -> None:
        """Work or sleep until the next frame, which is not before `due`."""
        busy = True
        while (left := due + max(0, self._pause - FRAME) - time.perf_counter()) > 0:
            busy = busy and work_a_stint(self.app, left)
            if not busy and not self._pause:
                time.sleep(max(0, due - time.perf_counter()))
            elif event := pygame.event.poll() if busy else pygame.event.wait(int(left * 1000) + 1):
                self.handle(event)
                self.wake()

    def handle(self, event: pygame.Event) -> None:
        app = self.app
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self._stop()
            case pygame.KEYDOWN if not is_for_the_system(event):
                app.key_down(key_of(event))
            case pygame.KEYUP:
                app.key_up(key_of(event))
            case pygame.TEXTINPUT:
                self._composing = False
                app.type(event.text)
            case pygame.TEXTEDITING if event.text or self._composing:
                self._composing = bool(event.text)
                app.type(event.text, composing=True)
            case kind if kind in gamepad.EVENTS:
                self._controllers.handle(event)
                app.gamepad(self._controllers.buttons, *self._controllers.stick)
            case pygame.MOUSEBUTTONDOWN if event.button in MOUSE_BUTTONS:
                app.pointer_down(*self._pixel(event), right=event.button == pygame.BUTTON_RIGHT)
            case pygame.MOUSEBUTTONUP if event.button in MOUSE_BUTTONS:
                app.pointer_up(*self._pixel(event))
            case pygame.MOUSEMOTION:
                app.pointer_move(*self._pixel(event))
            case pygame.MOUSEWHEEL if event.y:
                app.wheel(-event.y)
            case pygame.WINDOWLEAVE:
                app.pointer_leave()
            case pygame.WINDOWFOCUSLOST:
                app.key_up()
                app.set_in_front(False)
            case pygame.WINDOWFOCUSGAINED:
                app.set_in_front(True)
                app.storage_changed()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._minimised = True
                if not app.game.session.settings.background_sound:
                    self._music.silence()
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self._minimised = False
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:  # its surface may be a new one
                self.painter.compositor.forget()
            case pygame.DROPFILE:
                app.open_path(event.file)
            case pygame.DROPTEXT:
                app.paste(event.text)

    def _finish_starting(self) -> Iterator[None]:
        """What the first frame does without."""
        self.window.set_icon(art.picture("icons/app.svg", (64, 64)))
        yield from preload()
        self._controllers.start()
        gc.freeze()  # so that collections do not walk the program itself in mid-frame

    def _use_clipboard(self, use: Callable[[], None]) -> None:
        for _ in range(CLIPBOARD_TRIES):
            try:
                return use()
            except pygame.error:
                time.sleep(CLIPBOARD_PAUSE)
        raise ClipboardBusy

    def _pixel(self, event: pygame.Event) -> tuple[float, float]:
        return event.pos[0] * self._density, event.pos[1] * self._density

    def _fit(self) -> None:
        size = self.window.get_surface().size
        if size != self._size:
            self._size, self._density = size, size[0] / self.window.size[0]
            self.app.resize(*size, self._density)

    def _stop(self) -> None:
        self.running = False


def _fitting_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    zoom = min(0.9 * width / LAPTOP[0], 0.85 * height / LAPTOP[1], max(1, 0.6 * width / LAPTOP[0]))
    return round(LAPTOP[0] * zoom), round(LAPTOP[1] * zoom)
