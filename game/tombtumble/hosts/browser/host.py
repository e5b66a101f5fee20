"""The game's Host, on top of the services that `page/services.js` offers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Protocol

from tombtumble.drawing.gif_writer import GifWriter
from tombtumble.drawing.shapes import Drawing, Size
from tombtumble.files.edition import GAME_FILE, Edition
from tombtumble.hosts.browser.encoder import Encoder, PageEasel
from tombtumble.hosts.browser.gif import PageGif, PageRecorder
from tombtumble.resources import shipped_levels
from tombtumble.session.saves import VERSION
from tombtumble.ui.host import Chooser

KEY_PREFIX = "tomb-and-tumble/"  # other sites may share the origin, as on GitHub Pages
# A browser may give all files on a disk one storage, and they may be of any version.
ONE_FILE_PREFIX = f"tomb-and-tumble file {VERSION}/"


class Services(Chooser, Protocol):
    easel: PageEasel

    def stored_keys(self) -> Iterable[str]: ...

    def stored(self, key: str) -> str | None: ...

    def store(self, key: str, text: str) -> None: ...

    def unstore(self, key: str) -> None: ...

    def storage_may_vanish(self) -> bool: ...

    def wake(self) -> None: ...

    def address(self) -> str:
        """Empty unless it is on the web."""

    def is_one_file(self) -> bool: ...

    def edition(self) -> str: ...

    def gif_recorder(self, width: int, height: int) -> PageRecorder: ...

    def today(self) -> str: ...

    def is_safari_app(self) -> bool: ...

    def is_apple(self) -> bool: ...

    def has_fullscreen(self) -> bool: ...

    def text_width(self, text: str, font: str) -> float: ...

    def copy(self, text: str) -> None: ...

    def paste(self) -> None: ...

    def edit_text(self, text: str | None, anchor: int = 0, caret: int = 0) -> None: ...

    def toggle_fullscreen(self) -> None: ...


class PageHost:
    disk = None
    quit = None
    has_zoom = True
    prefers_reduced_motion = touch = False  # until the page says otherwise

    def __init__(self, services: Services) -> None:
        self._services = services
        self.encoder = Encoder(services.easel)
        self.wake = services.wake
        self.storage = LocalStorage(services)
        self.chooser = services
        self.edition = Edition.read(services.edition())
        self.site = services.address() or self.edition.site or GAME_FILE  # no site, and no path
        self.shipped_levels = shipped_levels
        self.text_width = lru_cache(maxsize=4096)(services.text_width)
        self.copy = services.copy
        self.paste = services.paste
        self.edit_text = services.edit_text
        self.toggle_fullscreen = services.toggle_fullscreen if services.has_fullscreen() else None
        self.is_apart_from_its_site = services.is_safari_app()
        self.control_key = "Cmd" if services.is_apple() else "Ctrl"

    @property
    def storage_may_vanish(self) -> bool:
        return self._services.storage_may_vanish()

    def make_ahead(self, drawing: Drawing, scale: float) -> Iterator[object]:
        return self.encoder.compositor.pictures.make_ahead(drawing, scale)

    def gif_writer(self, size: Size) -> GifWriter:
        return PageGif(self._services.gif_recorder(*size), self._services.easel, size)

    def today(self) -> str:
        return self._services.today()


class LocalStorage:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._prefix = ONE_FILE_PREFIX if services.is_one_file() else KEY_PREFIX

    def names(self) -> list[str]:
        with _refusal_as_os_error():
            keys = self._services.stored_keys()
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]

    def read(self, name: str) -> str | None:
        with _refusal_as_os_error():
            return self._services.stored(self._prefix + name)

    def write(self, name: str, text: str) -> None:
        with _refusal_as_os_error():
            self._services.store(self._prefix + name, text)

    def rename(self, name: str, new_name: str) -> None:
        if (text := self.read(name)) is not None:
            self.write(new_name, text)
            self.remove(name)

    def remove(self, name: str) -> None:
        with _refusal_as_os_error():
            self._services.unstore(self._prefix + name)


@contextmanager
def _refusal_as_os_error() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # a JsException, which can be imported only under Pyodide
        fault = "full" if "QuotaExceededError" in str(error) else "disabled"
        raise OSError(f"the browser's storage is {fault}") from error
