"""What a screen offers."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tombtumble.ui.keymap import Action

Run = Callable[[], object]
BareKeys = dict[Action, Run]  # those that have no button


class Command(NamedTuple):
    """A key, a button and a line in a menu at once."""

    label: str
    icon: str
    run: Run
    action: Action | None = None
    enabled: bool = True
    spoken: str = ""  # its name for someone who cannot see it, where the label would not do
    chosen: bool | None = None  # for one of a set, such as a tab

    @property
    def name(self) -> str:
        return self.spoken or self.label or self.icon.capitalize()
