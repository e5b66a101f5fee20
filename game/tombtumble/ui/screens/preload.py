"""Imports what the title does without, so that it shows sooner and nothing stalls later."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module

from tombtumble.puzzles import PUZZLES

# Each brings what it needs, so this order keeps every step short.
SCREENS = (
    "help.help",
    "settings.settings",
    "editor.editor",
    "play.play",
    "menus.map",
    "menus.daily",
    "menus.endless",
    "menus.opening",
    "menus.reopening",
)


def preload() -> Iterator[None]:
    for puzzle in PUZZLES.values():
        puzzle.view()
        yield
    for name in SCREENS:
        import_module(f"tombtumble.ui.screens.{name}")
        yield
