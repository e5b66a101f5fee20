"""Choosing the keys and pad buttons of play."""

from __future__ import annotations

import math
from functools import partial

from tombtumble.drawing import scenery
from tombtumble.session.settings import ChosenKey
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.host import Key
from tombtumble.ui.keymap import (
    CHOOSABLE,
    MOVES,
    Action,
    Device,
    chosen_key,
    is_that_key,
    short_label,
)
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.dialogs import Choice
from tombtumble.ui.widgets.lists import draw_page

KEPT = {  # every screen needs these
    **{Action.HELP: "Help", Action.FULLSCREEN: "Full screen", Action.MUTE: "Mute"},
    **{Action.NEXT_BUTTON: "Next button", Action.TO_BUTTONS: "Next button"},
    **{Action.COPY: "Copy", Action.PASTE: "Paste", Action.OPEN: "Open"},
}
HELD_WITH_A_KEY = ("Shift", "Control", "Meta")
NO_KEYS = ("", "Alt", "AltGraph", "CapsLock", "NumLock", "Dead", "Unidentified", "Process")
Binding = ChosenKey | str  # a key, or a button of the pad


class KeysScreen(Screen):
    def status(self) -> str:
        return "Keys of play. Choose one, and then press its new key or pad button."

    def spoken(self) -> str:
        return "Keys of play."

    def draw(self, ui: Ui) -> None:
        ui.shapes += scenery.desert(ui.window)
        body, settings = draw_page(ui, self, "Keys of play", 900), self.game.session.settings
        changed = bool(settings.keys or settings.buttons)
        reset = Command("Reset all", "", self._ask_to_reset, enabled=changed)
        commands, columns = [*map(self._command, CHOOSABLE), reset], 3 if ui.upright else 5
        ui.focus_starts_here()
        height = min(body.height, math.ceil(len(commands) / columns) * 66)
        ui.grid(body.top(height), columns, commands, 5)

    def _command(self, action: Action) -> Command:
        game, keymap = self.game, self.game.keymap
        now = keymap.button(action) if keymap.device is Device.GAMEPAD else keymap.key(action)
        label = f"{action.value.setting}: {_spelled(now)}"
        return Command(label, "", lambda: game.push(KeyCatcher(game, action)))

    def _ask_to_reset(self) -> None:
        reset, words = Command("Reset", "restart", self._reset), "Your own choices will be lost."
        self.game.push(Choice(self.game, "Reset every key and button?", words, reset))

    def _reset(self) -> None:
        self.game.session.change_settings(keys={}, buttons={})
        self.game.notify("The keys and buttons are as they were at first.", topic="keys")


class KeyCatcher(Choice):
    def __init__(self, game: Game, action: Action) -> None:
        cancel = game.keymap.phrase(Action.BACK, " {} cancels.")
        words = f"Press its new key, or a button of the pad.{cancel}"
        super().__init__(game, action.value.setting, words)
        self._action = action

    def catch(self, key: Key) -> bool:
        actions = self.game.keymap.actions(key)
        if Action.BACK in actions or key.name == "Enter":  # each closes it
            return False
        if key.name in HELD_WITH_A_KEY:
            return True
        if refusal := _refusal(key, actions):
            self.game.notify(f"{refusal} Try another.", topic="keys")
            return Action.NEXT_BUTTON not in actions
        self.game.pop()
        loser = next((each for each in CHOOSABLE if each in actions - {self._action}), None)
        changes = self._changes(key, loser)
        if loser:
            use = f"{_spelled(changes[self._action])} is for {loser.value.setting}."
            give = Command("Give it", "swap", partial(self._bind, changes))
            words = f"{use} {_told(changes, 'would be')}"
            self.game.push(Choice(self.game, "Already in use", words, give))
        else:
            self._bind(changes)
        return True

    def _changes(self, key: Key, loser: Action | None) -> dict[Action, Binding]:
        """An action that loses the key that it shows takes this one's old key."""
        keymap = self.game.keymap
        now = keymap.button if key.pad else keymap.key
        changes: dict[Action, Binding] = {self._action: key.pad or chosen_key(key)}
        if loser and (key.pad or is_that_key(keymap.key(loser), key)):
            changes[loser] = now(self._action)
        return changes

    def _bind(self, changes: dict[Action, Binding]) -> None:
        """The usual key is not stored, so that the action has all its usual keys again."""
        session = self.game.session
        keys, buttons = dict(session.settings.keys), dict(session.settings.buttons)
        for action, new in changes.items():
            name = action.value.setting
            if isinstance(new, str):
                buttons[name] = new
                if new == action.value.pad:
                    del buttons[name]
            else:
                keys[name] = new
                is_under_wasd = any(new.place in each.value.places for each in MOVES)
                if new.label == action.value.keys[0] and not is_under_wasd:
                    del keys[name]
        session.change_settings(keys=keys, buttons=buttons)
        self.game.say(_told(changes, "is now"))


def _refusal(key: Key, actions: set[Action]) -> str:
    if key.name in NO_KEYS:
        return "That key cannot be taken."
    if kept := next((KEPT[each] for each in KEPT if each in actions), None):
        return f"{_spelled(key.pad or chosen_key(key))} is kept for {kept}."
    return "Shift is no part of a chosen key." if key.shift else ""


def _spelled(binding: Binding) -> str:
    label = binding if isinstance(binding, str) else binding.label
    return (short_label(label) or "none") + " arrow" * label.startswith("Arrow")


def _told(changes: dict[Action, Binding], verb: str) -> str:
    return " ".join(f"{x.value.setting} {verb} {_spelled(new)}." for x, new in changes.items())
