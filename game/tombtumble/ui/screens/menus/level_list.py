"""The levels of a pack: to play, or to add to, copy, reorder, rename and delete."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from tombtumble.core.model import Level
from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Point, Rect
from tombtumble.files.lines import misreading
from tombtumble.files.rewriting import rewritten, source_of
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.pack import Pack
from tombtumble.session.packs.stored import LONGEST_STORED, is_large
from tombtumble.ui.commands import BareKeys, Command
from tombtumble.ui.game import Drag, Game
from tombtumble.ui.keymap import Action
from tombtumble.ui.screens.editor import saving
from tombtumble.ui.screens.editor.editor import Editor
from tombtumble.ui.screens.editor.starting import offer_new_level
from tombtumble.ui.screens.play.play import Play, play_or_edit
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted
from tombtumble.ui.widgets.cards import CardScreen, LevelCard
from tombtumble.ui.widgets.dialogs import Choice, Prompt
from tombtumble.ui.widgets.lists import DRAG_THRESHOLD
from tombtumble.ui.widgets.reloading import Reloader
from tombtumble.ui.widgets.sharing import copy_pack_link, pack_sharing_commands, site_command


class LevelList(CardScreen):
    def __init__(self, game: Game, pack: Pack, editing: bool = False) -> None:
        """While `editing`, choosing a level opens it in the editor instead of playing it."""
        super().__init__(game)
        self.pack, self._editing = pack, editing
        self._library, self._reloader = game.session.library, Reloader(game, pack)
        self._carried: tuple[int, int] | None = None  # a card, and where it would be dropped

    def __len__(self) -> int:
        return len(self.pack.levels)

    def status(self) -> str:
        self._follow_selection()
        card = self.card(self.selected)
        stars = f", {card.win.stars} of 3 stars" if card.win else ""
        place = f"{self.pack.name}, {self.selected + 1} of {len(self)}"
        return f"{place}: {card.title}. {card.facts}{stars}. {self._reloader.trouble}".strip()

    def keys(self) -> BareKeys:
        self._follow_selection()
        menu = partial(self.show_menu, self.selected)
        return super().keys() | {Action.CARD_MENU: menu, Action.SHARE: self._copy_link}

    def commands(self) -> list[Command]:
        return [*self._tools(), *self._level_commands(self.selected)]

    def tick(self, seconds: float) -> None:
        self._reloader.tick()
        self._follow_selection()

    def shown(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        self.cards.forget_wins()
        self._follow_selection()

    def select(self, index: int) -> None:
        super().select(index)
        self._library.note_open(Bookmark(self.pack, self.selected))

    def add_levels(self, *sources: str) -> None:
        end = len(self)
        self.pack.insert(end, *sources)
        self.select(end)

    def add_pasted(self, pasted: Pack) -> None:
        self.add_levels(*self.pack.with_its_line_ends(pasted.sources))
        self.game.session.visit(Bookmark(self.pack, self.selected))
        self.game.notify(f"Added {counted(len(pasted.sources), 'level')}.")

    def _follow_selection(self) -> None:
        self.selected = self._library.last_open(self.pack)

    def card(self, index: int) -> LevelCard:
        return self.cards.of_level(Bookmark(self.pack, index))

    def choose(self, index: int) -> None:
        (self._edit if self._editing else self._play)(index)

    def show_menu(self, index: int) -> None:
        self.game.push(Choice(self.game, self.pack.title(index), "", *self._level_commands(index)))

    def press(self, point: Point) -> Drag | None:
        """A mouse drags cards into order. A finger scrolls, and moves them from their menus."""
        index, scrolling = self.index_at(point), super().press(point)
        if index is None or self.game.host.touch or not scrolling:
            return scrolling

        def carry(to: Point) -> None:
            if self._carried or math.dist(to, point) >= DRAG_THRESHOLD:
                under = self.index_at(to)
                self._carried = index, index if under is None else under

        def drop(at: Point) -> None:
            if self._carried:
                self._move(*self._carried)
            else:
                scrolling.release(at)
            put_back()

        def put_back() -> None:
            self._carried = None

        return Drag(carry, drop, put_back)

    def draw(self, ui: Ui) -> None:
        pack = self.pack
        words = " · ".join([counted(len(self), "level"), *(["not saved"] if pack.unsaved else [])])
        cells = self.card_cells(
            ui, self.draw_frame(ui, pack.heading, self._reloader.trouble or words, self._tools())
        )
        ui.target(Rect(ui.window.centre[0] - 110, 10, 220, 44), self._rename_command())
        if not (self._carried and ui.pointer):
            for index, rect in cells.items():
                self.draw_card(ui, rect, index)
            return
        carried, to = min(self._carried[0], len(self) - 1), self._carried[1]
        for place, rect in cells.items():  # the others make room
            if place == to:
                ui.shapes.append(Box(rect, theme.GOLD, 12, 2))
            else:
                index = place - (place > to)
                self.cards.draw(ui, rect, self.card(index + (index >= carried)), False)
        held = Rect.around(ui.pointer, rect.width, rect.height)
        self.cards.draw(ui, held, self.card(carried), True, True)

    def _play(self, index: int) -> None:
        self.game.push(play_or_edit(self.game, Bookmark(self.pack, index)))

    def _edit(self, index: int) -> None:
        self.game.push(Editor(self.game, Bookmark(self.pack, index), Play))

    def _add(self, level: Level) -> None:
        self.add_levels(source_of(level, self.pack.saved.line_end))
        self._edit(self.selected)

    def _rename(self, index: int) -> None:
        bookmark = Bookmark(self.pack, index)

        def retitled(title: str) -> Level:
            return bookmark.level._replace(title=title)

        def accept(title: str) -> None:
            bookmark.rewrite(retitled(title))

        title = bookmark.level.title
        self.game.push(Prompt(self.game, "Title", title, accept, lambda x: misreading(retitled(x))))

    def _duplicate(self, index: int) -> None:
        original = Bookmark(self.pack, index)
        level, source = original.level, original.source
        copy = level._replace(title=level.title and f"{level.title} (copy)")
        self.pack.insert(index + 1, rewritten(source, level, copy, self.pack.saved.line_end))
        self.select(index + 1)

    def _move(self, index: int, to: int) -> None:
        if is_large(self.pack) and not self.pack.path:  # the saves could not keep the new order
            limit = f"{LONGEST_STORED:,} characters"
            self.game.notify(f"A file of over {limit} can be reordered only on the desktop.")
        elif to >= 0 and max(index, to) < len(self):
            self.pack.move(index, to)
            self.select(to)

    def _delete(self, index: int) -> None:
        self.game.notify(f"Deleted {self.pack.title(index)}. Undo brings it back.", topic="deleted")
        Bookmark(self.pack, index).delete()
        self.select(index)

    def _step(self, step: int) -> None:
        if change := self.pack.history.peek(step):
            self.pack.step(step)
            self.select(change.at)

    def _share(self) -> None:
        if saving.is_finished(self.game, self.pack):
            self.game.push(
                Choice(self.game, "Share", "", *pack_sharing_commands(self.game, self.pack))
            )

    def _copy_link(self) -> None:
        if saving.is_finished(self.game, self.pack):
            copy_pack_link(self.game, self.pack)

    def _rename_command(self) -> Command:
        """A pack on disk has its file's name."""
        game, pack = self.game, self.pack

        def ask() -> None:
            game.push(
                Prompt(game, "Pack name", pack.name, lambda new: pack.rename(new or pack.name))
            )

        return Command("Rename the pack", "title", ask, enabled=not pack.path)

    def _show_more(self) -> None:
        game, pack = self.game, self.pack
        can_discard = pack.saved.sources not in ((), pack.sources)
        options = [
            self._rename_command(),
            *saving.save_as_commands(game, pack),
            site_command(game),
            Command("Discard all changes", "erase", pack.discard_changes, enabled=can_discard),
            game.everywhere[Action.OPEN],
        ]
        game.push(Choice(game, pack.heading, "", *options))

    def _tools(self) -> list[Command]:
        game, pack = self.game, self.pack
        play = Command("Play", "play", partial(self._play, self.selected), Action.PLAY)
        undo, redo = partial(self._step, -1), partial(self._step, 1)
        return [
            *([] if self._editing else [play]),
            Command("Add", "plus", partial(offer_new_level, game, self._add), Action.ADD),
            Command("Undo", "undo", undo, Action.UNDO_CHANGE, bool(pack.history.peek(-1))),
            Command("Redo", "redo", redo, Action.REDO_CHANGE, bool(pack.history.peek(1))),
            Command("Save", "save", partial(saving.save, game, pack), Action.SAVE),
            Command("Share", "link", self._share),
            Command("More", "menu", self._show_more, Action.MENU),
        ]

    def _level_commands(self, index: int) -> list[Command]:
        last = len(self) - 1
        bookmark = Bookmark(self.pack, index)  # another window may move it while a menu is open

        def on_it(run: Callable[[int], None]) -> Callable[[], None]:
            return lambda: None if bookmark.is_gone else run(bookmark.index)

        earlier = on_it(lambda at: self._move(at, at - 1))
        later = on_it(lambda at: self._move(at, at + 1))
        return [
            Command("Play", "play", on_it(self._play), Action.PLAY),
            Command("Edit", "edit", on_it(self._edit), Action.EDIT),
            Command("Rename", "title", on_it(self._rename), Action.RETITLE),
            Command("Copy", "copy", on_it(self._duplicate), Action.DUPLICATE),
            Command("Move earlier", "left", earlier, Action.MOVE_EARLIER, index > 0),
            Command("Move later", "right", later, Action.MOVE_LATER, index < last),
            Command("Delete", "delete", on_it(self._delete), Action.DELETE, last > 0),
        ]
