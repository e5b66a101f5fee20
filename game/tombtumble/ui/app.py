"""The game as a host drives it: input and time go in, frames come out.

Screens beyond the title are imported where they are used; see preload.py.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Point, Rect
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.host import Frame, Host, Key
from tombtumble.ui.input.gamepad import Gamepad
from tombtumble.ui.input.keys import Keys
from tombtumble.ui.input.pointer import Pointer
from tombtumble.ui.jobs import Priority
from tombtumble.ui.keymap import Action, Device
from tombtumble.ui.pace import LONGEST_TICK
from tombtumble.ui.screens.menus.title import Title
from tombtumble.ui.toolkit.ui import Button, Ui

LAPTOP = (1280, 720)  # larger windows show the same layout, magnified
PHONE_WIDTH = 360
GAMEPAD_GREETING = "Gamepad: {} chooses, {} goes back, and {} reaches any button."


class App:
    def __init__(self, host: Host) -> None:
        self.game = game = Game(host, self._draw_buttons)
        everywhere = [
            Command("Open a file", "open", self._choose_file, Action.OPEN),
            Command("Paste a level", "paste", host.paste, Action.PASTE),
            Command("Mute", "muted", self._toggle_mute, Action.MUTE),
            Command("Help", "help", self._show_help, Action.HELP),
            Command("Back", "back", self.back, Action.BACK),
        ]
        if toggle := host.toggle_fullscreen:
            everywhere.append(Command("Full screen", "fullscreen", toggle, Action.FULLSCREEN))
        game.everywhere = {command.action: command for command in everywhere if command.action}
        game.push(Title(game))
        self._measure = host.text_width
        self._keys = Keys(game)
        self._pointer = Pointer(game)
        self._gamepad = Gamepad()
        self._gamepad_greeted = False
        self._music = ""
        self._in_front = True
        self._spoken: tuple[Screen | None, str] = None, ""
        self.resize(*LAPTOP)

    @property
    def screen(self) -> Screen:
        return self.game.screen

    @property
    def buttons(self) -> list[Button]:
        return self.game.focus.buttons

    @property
    def controls(self) -> tuple[list[Button], int | None]:
        """All that a host should offer to a screen reader, and which has the focus."""
        return self.game.focus.reachable, self.game.focus.index

    def focus_on(self, index: int | None = None) -> None:
        """The host has moved the focus to one of the controls, or to the board."""
        if index != self.game.focus.index:
            self.game.pace.touch()
            self._pointer.give_way()
            self.game.focus.go_to(index)

    def activate(self, index: int) -> None:
        """One of the controls was chosen with neither a key nor a pointer."""
        self.game.pace.touch()
        self._start_music()
        for button in self.game.focus.reachable[index : index + 1]:
            self.game.click(button)

    def set_in_front(self, in_front: bool) -> None:
        self._in_front = in_front
        self.game.pace.wake()

    @property
    def unsaved(self) -> bool:
        """Whether closing now would lose something that the storage has refused."""
        return bool(self.game.unsaved)

    def resize(self, width: int, height: int, density: float = 1) -> None:
        """The size in pixels, and how many of them the system counts as one."""
        self._size = width, height, density
        self._fit()
        self.game.focus.forget_drawn()
        self.game.pace.touch()

    def resume(self, address: str = "") -> None:
        """Go back to where the player left off, or to what a frame's address was showing."""
        session = self.game.session
        packs = session.library.stored().values()
        if not address and (session.broken_texts.stored() or any(each.unsaved for each in packs)):
            self.game.notify("The editor holds unsaved work.")
        prizes = session.standing.prizes
        if address or prizes.to_be_shown or (session.bookmark and not session.finished):
            from tombtumble.ui.screens.menus.reopening import reopen

            reopen(self.game, address)
        elif self.game.host.is_apart_from_its_site:
            from tombtumble.ui.screens.settings.backup import offer_import

            offer_import(self.game)

    def back(self) -> None:
        self.game.pace.touch()
        self.screen.back()

    def storage_changed(self) -> None:
        """Another tab or window may have written to the storage."""
        self.game.pace.wake()
        self.game.storage_changed()
        self.game.focus.forget_drawn()

    def open_bytes(self, name: str, data: bytes) -> None:
        from tombtumble.ui.screens.menus import opening

        self.game.pace.touch()
        opening.open_bytes(self.game, name, data)

    def open_path(self, path: str) -> None:
        from tombtumble.ui.screens.menus import opening

        self.game.pace.touch()
        opening.open_path(self.game, path)

    def open_link(self, link: str) -> None:
        from tombtumble.ui.screens.menus import opening

        self.game.pace.touch()
        opening.open_link(self.game, link)

    def paste(self, text: str) -> None:
        """Play a level's text or a link, unless a text field is open to take it."""
        from tombtumble.ui.screens.menus import opening

        if self.screen.text_input:
            self.type(text)
        else:
            self.game.pace.touch()
            opening.open_pasted(self.game, text)

    def type(self, text: str, composing: bool = False) -> None:
        """What an input method is still composing stays selected, for the next to replace."""
        if text_input := self.screen.text_input:
            self.game.pace.touch()
            text_input.insert(text, selected=composing)

    def retype(self, text: str, anchor: int | None = None, caret: int | None = None) -> None:
        """The text field's whole state, from a host that does its own editing."""
        if text_input := self.screen.text_input:
            places = (len(text) if place is None else place for place in (anchor, caret))
            self.game.pace.touch()
            text_input.set(text, *places)

    def retype_lines(self, text: str) -> None:
        """All that the text area now holds."""
        self.game.pace.touch()
        if self.game.text_area:
            self.game.text_area(text)

    def key_down(self, key: Key) -> bool:
        """Tells whether the game has a use for the key. Send no repeats: the game makes its own."""
        scrolls_a_page = key.name == " " or key.name.startswith("Arrow")
        # While text is typed, the key may be from a phone's own keyboard.
        device = self.game.keymap.last_used if self.screen.text_input else Device.KEYBOARD
        return self._press(key, device) or scrolls_a_page

    def key_up(self, key: Key | None = None) -> None:
        """Without a key, as when the window loses the focus, lets go of them all."""
        if key:
            self._keys.held.release(key)
        else:
            self._keys.held.release_all()

    def gamepad(self, buttons: Iterable[str], x: float = 0, y: float = 0) -> None:
        """The buttons that are down, named as in `Usual.pad`, and the stick, from -1 to 1."""
        self._gamepad.move_to(buttons, x, y)
        self._follow_gamepad()

    def _follow_gamepad(self) -> None:
        released, pressed = self._gamepad.changes(self.game.clock)
        if pressed and not self._gamepad_greeted:
            self._gamepad_greeted = True
            buttons = map(self.game.keymap.button, (Action.CHOOSE, Action.BACK, Action.TO_BUTTONS))
            self.game.notify(GAMEPAD_GREETING.format(*buttons))
        for key in released:
            self.key_up(key)
        for key in pressed:
            self._press(key, Device.GAMEPAD)

    def pointer_down(self, x: float, y: float, right: bool = False) -> None:
        """Pointers are placed in pixels."""
        self._start_music()
        self._pointer.down(self._point(x, y), right)

    def pointer_move(self, x: float, y: float) -> None:
        self._pointer.move(self._point(x, y))

    def pointer_up(self, x: float, y: float) -> None:
        self._pointer.up(self._point(x, y))

    def pointer_leave(self) -> None:
        """The finger has lifted, or the mouse has left."""
        self.game.pace.wake()
        self._pointer.leave()

    def wheel(self, lines: int) -> None:
        """Positive is down."""
        self.game.pace.touch()
        self.screen.scroll(lines)
        self.game.focus.forget_drawn()

    def work(self) -> bool:
        """Do one slice of background work. Tells whether there is any point in another now."""
        return self.game.jobs.work()

    def frame(self, seconds: float) -> Frame:
        game, seconds = self.game, self.game.pace.advance(seconds)
        game.tick(seconds)
        game.notices.tick(seconds)
        self._follow_gamepad()
        self._keys.tick()
        self.screen.age += min(seconds, LONGEST_TICK)
        self.screen.tick(min(seconds, LONGEST_TICK))
        self._fit()
        ui = self._draw_frame()
        self._foresee()
        self._pointer.tick()
        if self.screen.quiet:
            game.notices.draw(ui, only="copied")  # which was asked for, even in a lecture
        else:
            game.notices.draw(ui, game.unsaved)
        if self._music:
            self._start_music()
        sounds, game.sounds, settings = game.sounds, [], game.session.settings
        silent = settings.muted or not (self._in_front or settings.background_sound)
        volume = 0 if silent else settings.volume / 100
        selected = f"Selected: {lit.command.name}." if (lit := game.focus.lit(game.pointer)) else ""
        return Frame(
            ui.shapes,
            self._scale,
            sounds if volume else [],
            volume,
            " ".join(
                filter(None, [self.screen.status(), selected, game.unsaved, *game.notices.shown])
            ),
            self._news(),
            self._pointer.on_button,
            self._music,
            0 if silent else settings.music / 100,
            settings.background_sound,
            len(game.stack) - 1,
            next(filter(None, (screen.address for screen in reversed(game.stack))), ""),
            self._pause(),
            ui.text_field,
            ui.text_area,
            ui.marked_line,
        )

    def _fit(self) -> None:
        """A browser's zoom makes the window smaller, so there that must not undo all of it."""
        game, (width, height, density) = self.game, self._size
        short, long = sorted((max(1, width) / density, max(1, height) / density))
        room = max(1, min(long / LAPTOP[0], short / LAPTOP[1]))
        zoom = room**0.5 if game.host.has_zoom else room * game.session.settings.zoom / 100
        self._scale = scale = density * max(min(zoom, short / PHONE_WIDTH), 0.1)
        self._window = Rect(0, 0, *(max(side / scale, PHONE_WIDTH) for side in (width, height)))

    def _news(self) -> str:
        said, self.game.said = self.game.said, []
        spoken = self.screen, f"{self.screen.spoken()} {self.game.unsaved}".strip()
        before, self._spoken = self._spoken, spoken
        news = " ".join(said if spoken == before else [spoken[1], *said])
        return news.replace("–", " to ")  # a screen reader skips the dash of a range

    def _pause(self) -> float:
        game, shown = self.game, self._shown_screens()
        moving = self.screen.moving or bool(self._keys.held)
        lively = any(screen.lively for screen in shown) and not game.reduced_motion
        watchful = bool(game.host.disk or game.unsaved or game.notices.shown)
        return game.pace.pause(moving, bool(game.jobs), lively, watchful)

    def _shown_screens(self) -> list[Screen]:
        """The one on top, after the one that it lies over if it is an overlay."""
        stack = self.game.stack
        below = [next(each for each in reversed(stack) if not each.overlay)]
        return [*below, stack[-1]] if stack[-1].overlay else below

    def _foresee(self) -> None:
        game, screen = self.game, self.screen
        if (foreseen := (screen, self._window, self._scale)) != game.foreseen:
            game.foreseen = foreseen
            game.jobs.start(screen, "pictures", self._make_ahead(screen), Priority.SOON)

    def _make_ahead(self, screen: Screen) -> Iterator[object]:
        ui = Ui(self._window, self._scale, self._measure, show_keys=False)
        for drawing in screen.wanted_soon(ui):
            yield None
            yield from self.game.host.make_ahead(drawing, ui.scale)

    def _draw_buttons(self) -> Ui:
        """Only to learn where they are."""
        ui = Ui(self._window, self._scale, self._measure, show_keys=False)
        ui.pointer = self.game.pointer
        self.screen.draw(ui)
        return ui

    def _draw_frame(self) -> Ui:
        game, device = self.game, self.game.keymap.device
        shows_focus = game.focus.is_off_board or device is not Device.TOUCH
        focus = game.focus.index if shows_focus and game.pointer is None else None
        ui = Ui(self._window, self._scale, self._measure, device is Device.KEYBOARD)
        ui.prompt, ui.gamepad = self._keys.prompt, device is Device.GAMEPAD
        for below in self._shown_screens()[:-1]:
            below.draw(ui)
            ui.buttons, ui.offers, ui.first, ui.text_area = [], [], 0, None
        ui.pointer, ui.pressing, ui.focus = game.pointer, self._pointer.pressing_button, focus
        self.screen.draw(ui)
        if focus is not None and 0 <= (offer := focus - len(ui.buttons)) < len(ui.offers):
            ui.shapes.append(Box(ui.offers[offer].rect, theme.GOLD, 10, 3))
        game.focus.note_drawn(ui)
        return ui

    def _point(self, x: float, y: float) -> Point:
        self.game.pace.touch()
        return x / self._scale, y / self._scale

    def _press(self, key: Key, device: Device | None) -> bool:
        self.game.pace.touch()
        self._start_music()
        keymap = self.game.keymap
        before, keymap.last_used = keymap.last_used, device  # for whatever the key makes it say
        if (used := self._keys.press(key)) or device is Device.GAMEPAD:
            self._pointer.give_way()
        else:
            keymap.last_used = before
        return used

    def _start_music(self) -> None:
        """None is asked for until the player first acts in a place. Then it follows them."""
        self._music = self.screen.music or self._music

    def _toggle_mute(self) -> None:
        muted = not self.game.session.settings.muted
        self.game.session.change_settings(muted=muted)
        self.game.notify("Sound off." if muted else "Sound on.", topic="sound")

    def _choose_file(self) -> None:
        from tombtumble.ui.screens.menus import opening

        opening.choose_file(self.game)

    def _show_help(self) -> None:
        from tombtumble.ui.screens.help.help import Help

        if not isinstance(self.screen, Help):
            self.game.push(Help(self.game, self.screen.puzzle))
