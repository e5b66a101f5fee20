"""Preferences, and moving progress between machines."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from tombtumble.drawing import scenery
from tombtumble.drawing.shapes import Rect
from tombtumble.session.settings import SPEEDS, VOLUMES, ZOOMS
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.keymap import Action
from tombtumble.ui.screens.settings.backup import export_command
from tombtumble.ui.screens.settings.keys import KeysScreen
from tombtumble.ui.toolkit.layout import grid
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.lists import draw_page
from tombtumble.ui.widgets.sharing import download_commands, site_command

TALL_ENOUGH = 660  # for every option in one column, at a finger's height


class Option(NamedTuple):
    label: str
    setting: str
    words: dict[object, str]  # for each value, in order


def _percentages(values: Sequence[int]) -> dict[object, str]:
    return {value: f"{value}%" for value in values}


OPTIONS = [
    Option("Sound", "muted", {True: "Off", False: "On"}),
    Option("Volume", "volume", _percentages(VOLUMES)),
    Option("Music", "music", _percentages(VOLUMES)),
    Option("Sound in background", "background_sound", {False: "Off", True: "On"}),
    Option("Animation speed", "speed", _percentages(SPEEDS)),
    Option("Size", "zoom", _percentages(ZOOMS)),
    Option("Reduced motion", "reduced_motion", {False: "Off", None: "System", True: "On"}),
    Option("Instant ankh", "instant_ankh", {False: "Off", True: "As help"}),
    Option("Move preview", "preview", {False: "Off", True: "As help"}),
]


class SettingsScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._options = [x for x in OPTIONS if not (x.setting == "zoom" and game.host.has_zoom)]

    def status(self) -> str:
        values = (f"{option.label} {self._value(option)}" for option in self._options)
        return f"Settings: {', '.join(values)}."

    def spoken(self) -> str:
        return "Settings."

    def draw(self, ui: Ui) -> None:
        ui.shapes += scenery.desert(ui.window)
        columns = 1 if ui.upright or ui.window.height >= TALL_ENOUGH else 2
        body = draw_page(ui, self, "Settings", 520 if columns == 1 else 800)
        gap = 4 if ui.short else 8
        rows = math.ceil(len(self._options) / columns) + 2
        body = body.top(min(body.height, rows * 64))
        body = body.moved(0, (ui.window.bottom - body.bottom) / 3 - 4)
        cells = grid(body, columns, rows, gap)
        for cell, option in zip(cells, self._options, strict=False):
            self._draw_option(ui, cell, option)
        for row, commands in zip(grid(body, 1, rows, gap)[-2:], self._others(), strict=True):
            ui.row(row, commands)

    def _others(self) -> tuple[list[Command], list[Command]]:
        game, everywhere = self.game, self.game.everywhere
        importer = Command("Import progress", "import", everywhere[Action.OPEN].run)
        leave = game.host.quit and Command("Quit", "quit", game.host.quit)
        rest = [
            Command("Keys", "keys", lambda: game.push(KeysScreen(game))),
            everywhere[Action.HELP],
            everywhere.get(Action.FULLSCREEN),
            leave,
            *download_commands(game),
        ]
        return [export_command(game), importer, site_command(game)], list(filter(None, rest))

    def _value(self, option: Option) -> str:
        return option.words[getattr(self.game.session.settings, option.setting)]

    def _draw_option(self, ui: Ui, cell: Rect, option: Option) -> None:
        ui.panel(cell)
        values = list(option.words)
        place = values.index(getattr(self.game.session.settings, option.setting))

        def step(by: int) -> None:
            self.game.session.change_settings(**{option.setting: values[place + by]})
            self.game.say(f"{option.label}: {self._value(option)}.")

        less, more = (
            f"change to {option.words[values[to]]}" if 0 <= to < len(values) else ""
            for to in (place - 1, place + 1)
        )
        ui.stepper(cell.inset(12, 0), option.label, self._value(option), step, less, more)
