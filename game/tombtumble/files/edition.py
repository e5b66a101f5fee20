"""What one copy of the browser game is made with: the pack that it opens on, and its site."""

from __future__ import annotations

import json
from typing import NamedTuple

GAME_FILE = "tomb-and-tumble.html"


class Edition(NamedTuple):
    name: str = ""
    text: str = ""  # of the pack; with none, it opens on the title
    site: str = ""  # where its links lead, if it is opened from a disk

    @classmethod
    def read(cls, element: str) -> Edition:
        return cls(**json.loads(element))

    def element(self) -> str:
        """For a script element of the page, which a title such as `</script>` must not end."""
        return json.dumps(self._asdict()).replace("<", "\\u003c")
