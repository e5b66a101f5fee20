"""Finds and runs the command that a key or a gamepad's button asks for."""

from __future__ import annotations

from functools import partial

from tombtumble.ui import actions
from tombtumble.ui.actions import MOVES, Action, Command, command_for, pad_key
from tombtumble.ui.bindings import bound, command_in_play
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.host import Key
from tombtumble.ui.input.buttons import Buttons
from tombtumble.ui.prompts import Device
from tombtumble.ui.widgets.dialogs import Prompt

# Among buttons the arrows always work, whatever keys have been chosen for play.
ARROWS = {Action(*way.keys, pad=way.pad, repeats=True): move for way, move in MOVES.items()}


class Keys:
    def __init__(self, game: Game, buttons: Buttons) -> None:
        self._game, self._buttons = game, buttons
        self.held = HeldKeys(game)

    def press(self, key: Key) -> bool:
        """Tells whether anything answers to the key."""
        screen = self._game.stack[-1]
        if screen.catch(key):
            return True
        command = self._command_for(key)
        if command:
            if command.action in MOVES and not key.name.startswith("Pad"):
                screen.picking = False  # so that Space is a move again
            self.held.press(key, bool(command.action and command.action.repeats))
            self._buttons.run(command)
        return command is not None

    def tick(self) -> None:
        if (key := self.held.due()) and (command := self._command_for(key)):
            self._buttons.run(command)

    def prompt(self, action: Action) -> str:
        """A gamepad has few buttons, so one is shown only on what it would do now."""
        prompts = self._game.prompts
        shown = bound(action, self._game.session.settings) if self._in_play else action
        if prompts.device is Device.GAMEPAD and shown.pad:
            command = self._command_for(pad_key(shown.pad))
            if not command or command.action is not action:
                return ""
        return prompts.name(shown)

    @property
    def _in_play(self) -> bool:
        return next(x for x in reversed(self._game.stack) if not x.overlay).takes_chosen_keys

    def _command_for(self, key: Key) -> Command | None:
        screen, settings = self._game.stack[-1], self._game.session.settings
        if isinstance(screen, Prompt):  # other keys are being typed
            buttons = self._among_buttons(key) if screen.picking else []
            return command_for(key, [*buttons, *screen.commands()]) or screen.field.command_for(key)
        commands, steering = screen.commands(), list[Command]()
        if screen.navigable:
            commands = [*commands, *(steering := self._navigation())]
        elif screen.picking:
            commands = [*(steering := self._among_buttons(key)), *commands]
        pick = Command("", "", partial(self._pick, True), actions.PICK, not screen.navigable)
        tab = Command(
            "", "", partial(self._buttons.tab, -1 if key.shift else 1), actions.NEXT_CONTROL
        )
        commands += [pick, tab, *self._game.everywhere.values()]
        steers = command_for(key._replace(position=""), steering)  # whatever keys were chosen
        if self._in_play and not steers:
            found = command_in_play(key, commands, settings)
        else:
            found = command_for(key, commands)
        if screen.navigable and not found:  # the keys chosen for moving serve among buttons too
            return command_in_play(key, self._navigation(MOVES), settings)
        return found

    def _among_buttons(self, key: Key) -> list[Command]:
        """A gamepad's arrows move among them. A keyboard has Tab for that."""
        if not key.name.startswith("Pad"):
            return [Command("", "", self._buttons.click_lit, actions.CHOOSE)]
        stop = partial(self._pick, False)
        return [
            *(Command("", "", stop, x) for x in (actions.BACK, actions.PICK)),
            *self._navigation(),
        ]

    def _navigation(self, ways: dict[Action, str] = ARROWS) -> list[Command]:
        move = self._buttons.move_focus
        return [
            *(Command("", "", partial(move, way), action) for action, way in ways.items()),
            Command("", "", self._buttons.click_lit, actions.CHOOSE),
        ]

    def _pick(self, picking: bool) -> None:
        self._game.stack[-1].picking = picking


REPEAT_DELAY = 0.28  # seconds
REPEAT_INTERVAL = 0.08


class HeldKeys:
    """The last one pressed repeats. When it is let go, the one before it takes over."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._held: list[tuple[Key, Screen]] = []
        self._next_repeat = 0.0

    def press(self, key: Key, repeats: bool) -> None:
        self.release(key)
        self._next_repeat = self._game.clock + REPEAT_DELAY
        if repeats:
            self._held.append((key, self._game.stack[-1]))

    def release(self, key: Key) -> None:
        if self._held and _same(self._held[-1][0], key):
            # Two keys that are let go together never come up at quite the same time.
            self._next_repeat = max(self._next_repeat, self._game.clock + REPEAT_INTERVAL)
        self._held = [each for each in self._held if not _same(each[0], key)]

    def __bool__(self) -> bool:
        return bool(self._held)

    def release_all(self) -> None:
        self._held = []

    def due(self) -> Key | None:
        """The key to repeat now, if any. None repeats on a screen where it was not pressed."""
        screen = self._game.stack[-1]
        self._held = [each for each in self._held if each[1] is screen]
        if not self._held or self._game.clock < self._next_repeat or not screen.ready:
            return None
        self._next_repeat = self._game.clock + REPEAT_INTERVAL
        return self._held[-1][0]


def _same(first: Key, second: Key) -> bool:
    """A key's name may change while it is down, with Shift. Its position does not."""
    return (first.position or first.name) == (second.position or second.name)
