"""Finds and runs what a key or a gamepad's button asks for."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from tombtumble.ui.commands import BareKeys, Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.host import Key
from tombtumble.ui.keymap import ARROWS, MOVES, Action, Device

REPEAT_DELAY = 0.28  # seconds
REPEAT_INTERVAL = 0.08


class Keys:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.held = HeldKeys(game)

    def press(self, key: Key) -> bool:
        """Tells whether anything answers to the key."""
        game, screen = self._game, self._game.screen
        if screen.catch(key):
            return True
        if command := self._command_for(key):
            if command.action in ARROWS | MOVES and not key.pad:
                game.focus.go_to(None)  # so that Space is a move again
            self.held.press(key, bool(command.action and command.action.value.repeats))
            self._run(command)
            return True
        if edits := bool(screen.text_input and screen.text_input.take(key)):
            self.held.press(key, repeats=True)
        return edits

    def tick(self) -> None:
        if key := self.held.due():
            if command := self._command_for(key):
                self._run(command)
            elif text_input := self._game.screen.text_input:
                text_input.take(key)

    def prompt(self, action: Action) -> str:
        """A gamepad has few buttons, so one is shown only on what it would do now."""
        name = self._game.keymap.name(action)
        if name and self._game.keymap.device is Device.GAMEPAD:
            command = self._command_for(Key.of_pad(name))
            lit = self._game.focus.lit(self._game.pointer)
            if command and command.action is Action.CHOOSE and lit and action is Action.CONFIRM:
                command = lit.command
            return name if command and command.action is action else ""
        return name

    def _command_for(self, key: Key) -> Command | None:
        """The first that the key stands for, or the first of those that is enabled."""
        actions = self._game.keymap.actions(key)
        asked = [each for each in self._handlers(key) if each.action in actions]
        return next((each for each in asked if each.enabled), next(iter(asked), None))

    def _handlers(self, key: Key) -> Iterator[Command]:
        """The one order in which a key is offered."""
        game, screen = self._game, self._game.screen
        yield from _as_commands(self._keys_of_the_focus(key))
        yield from _as_commands(screen.keys())
        yield from screen.commands()
        if not screen.has_board:  # the keys that are chosen for moving serve in menus too
            yield from _as_commands(self._moving_the_focus(MOVES))
        if not screen.text_input:  # or they are being typed
            yield from game.everywhere.values()

    def _keys_of_the_focus(self, key: Key) -> BareKeys:
        game, focus = self._game, self._game.focus
        keys: BareKeys = {
            Action.NEXT_BUTTON: partial(focus.tab, -1 if key.shift else 1),
            Action.TO_BUTTONS: partial(focus.take_off_board, not focus.is_off_board),
        }
        if lit := focus.lit(game.pointer):
            keys[Action.CHOOSE] = partial(game.click, lit)
            if key.pad or not game.screen.has_board:  # round a board, a keyboard has Tab for this
                keys |= self._moving_the_focus(ARROWS)
            if key.pad and focus.is_off_board:
                keys[Action.BACK] = partial(focus.go_to, None)
        return keys

    def _moving_the_focus(self, ways: dict[Action, str]) -> BareKeys:
        game = self._game
        return {action: partial(game.focus.move, way, game.pointer) for action, way in ways.items()}

    def _run(self, command: Command) -> None:
        if command.enabled:
            self._game.run(command.run)


def _as_commands(keys: BareKeys) -> Iterator[Command]:
    return (Command("", "", run, action) for action, run in keys.items())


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
            self._held.append((key, self._game.screen))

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
        screen = self._game.screen
        self._held = [each for each in self._held if each[1] is screen]
        if not self._held or self._game.clock < self._next_repeat or not screen.ready:
            return None
        self._next_repeat = self._game.clock + REPEAT_INTERVAL
        return self._held[-1][0]


def _same(first: Key, second: Key) -> bool:
    """A key's name may change while it is down, with Shift. Its position does not."""
    return (first.position or first.name) == (second.position or second.name)
