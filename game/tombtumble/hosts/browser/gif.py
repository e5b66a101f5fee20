"""Makes GIFs in the page, with `page/gif.js`."""

from __future__ import annotations

import json
from typing import Protocol

from tombtumble.core.model import Work
from tombtumble.drawing.shapes import Drawing, Size
from tombtumble.hosts.browser.encoder import Encoder, PageEasel


class PageRecorder(Protocol):
    ready: bool  # its library is fetched when first needed
    failed: bool

    def sample(self, drawing: str) -> None: ...

    def add(self, drawing: str, milliseconds: int) -> None: ...

    def download(self, name: str) -> None: ...


class PageGif:
    def __init__(self, recorder: PageRecorder, easel: PageEasel, size: Size) -> None:
        self._recorder, self._encoder, self._size = recorder, Encoder(easel), size

    def sample(self, drawing: Drawing, scale: float) -> Work[None]:
        self._recorder.sample((yield from self._encoded(drawing, scale)))
        yield

    def add(self, drawing: Drawing, scale: float, milliseconds: int) -> Work[None]:
        self._recorder.add((yield from self._encoded(drawing, scale)), milliseconds)
        yield

    def save(self, name: str) -> str:
        self._recorder.download(name)
        return f"Sent {name} to the browser's downloads."

    def _encoded(self, drawing: Drawing, scale: float) -> Work[str]:
        """Waits for the library, and for any art that is on its way."""
        while not self._recorder.failed:
            self._encoder.compositor.forget()
            encoded = self._encoder.encode(drawing, scale, self._size)
            if self._recorder.ready and encoded["whole"]:
                return json.dumps(encoded)
            yield
        raise OSError("the GIF encoder did not arrive; check the connection, and reload")
