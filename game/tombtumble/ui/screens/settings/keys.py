"""Choosing the keys and pad buttons of play."""

from __future__ import annotations

import math
from functools import partial

from tombtumble.drawing import scenery
from tombtumble.ui.actions import Command, plain_name
from tombtumble.ui.bindings import CHOOSABLE, FIXED, bound, user_of
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.host import Key
from tombtumble.ui.prompts import Device, key_name
from tombtumble.ui.toolkit.ui import Ui, grid
from tombtumble.ui.widgets.dialogs import Choice
from tombtumble.ui.widgets.lists import draw_page

NOT_KEYS = ("", "Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Dead", "Unidentified")


class KeysScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.focus = 1

    def status(self) -> str:
        return "Keys of play. Choose one, and then press its new key or pad button."

    def spoken(self) -> str:
        return "Keys of play."

    def draw(self, ui: Ui) -> None:
        ui.shapes += scenery.desert(ui.window)
        body = draw_page(ui, self, "Keys of play", 900)
        settings = self.game.session.settings
        commands = [Command(self._label(name), "", partial(self._ask, name)) for name in CHOOSABLE]
        changed = bool(settings.keys or settings.buttons)
        commands.append(Command("Reset all", "", self._ask_to_reset, enabled=changed))
        columns = 3 if ui.upright else 5
        rows = math.ceil(len(commands) / columns)
        cells = grid(body._replace(height=min(body.height, rows * 66)), columns, rows, 5)
        for rect, command in zip(cells, commands, strict=False):
            ui.button(rect, command)

    def _label(self, name: str) -> str:
        by_pad = self.game.prompts.device is Device.GAMEPAD
        return f"{name}: {_spelled(_shown_key(self.game, name, by_pad))}"

    def _ask(self, name: str) -> None:
        self.game.push(KeyCatcher(self.game, name))

    def _ask_to_reset(self) -> None:
        reset, words = Command("Reset", "restart", self._reset), "Your own choices will be lost."
        self.game.push(Choice(self.game, "Reset every key and button?", words, reset))

    def _reset(self) -> None:
        self.game.session.change_settings(keys={}, buttons={})
        self.game.notify("The keys and buttons are as they were at first.", topic="keys")


class KeyCatcher(Choice):
    def __init__(self, game: Game, name: str) -> None:
        super().__init__(game, name, "Press its new key, or a button of the pad. Esc cancels.")
        self._name = name

    def catch(self, key: Key) -> bool:
        user = user_of(key, self.game.session.settings)
        if user in ("Back", "Go on"):  # each closes it
            return False
        if plain_name(key).rpartition("+")[2] in NOT_KEYS and key.name != "+":
            return True
        shown = _spelled(plain_name(key).removeprefix("Pad"))
        if user in FIXED:
            self.game.notify(f"{shown} is kept for {user}. Try another.", topic="keys")
            return key.name != "Tab"
        self.game.pop()
        if user in (None, self._name):
            self._bind(key)
        else:
            words = f"{shown} is for {user}. {_told(self._changes(key, user), 'would be')}"
            give = Command("Give it", "swap", partial(self._bind, key, user))
            self.game.push(Choice(self.game, "Already in use", words, give))
        return True

    def _bind(self, key: Key, loser: str | None = None) -> None:
        kind, changes = (
            "buttons" if key.name.startswith("Pad") else "keys",
            self._changes(key, loser),
        )
        session = self.game.session
        chosen = getattr(session.settings, kind) | changes
        usual = {(name, x.keys[0] if kind == "keys" else x.pad) for name, x in CHOOSABLE.items()}
        session.change_settings(**{kind: dict(x for x in chosen.items() if x not in usual)})
        self.game.say(_told(changes, "is now"))

    def _changes(self, key: Key, loser: str | None) -> dict[str, str]:
        """An action that loses the key that it shows takes this one's old key."""
        shown = partial(_shown_key, self.game, by_pad=key.name.startswith("Pad"))
        changes = {self._name: plain_name(key).removeprefix("Pad")}
        if loser and shown(loser) == changes[self._name]:
            changes[loser] = shown(self._name)
        return changes


def _shown_key(game: Game, name: str, by_pad: bool) -> str:
    action = bound(CHOOSABLE[name], game.session.settings)
    return action.pad if by_pad else next(iter(action.keys), "")


def _spelled(key: str) -> str:
    return (key_name(key) or "none") + " arrow" * key.startswith("Arrow")


def _told(changes: dict[str, str], verb: str) -> str:
    return " ".join(f"{name} {verb} {_spelled(key)}." for name, key in changes.items())
