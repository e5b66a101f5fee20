"""The player's own levels: start one, open or paste some, or go back to a pack."""

from __future__ import annotations

from functools import partial

from tombtumble.core.model import Level
from tombtumble.drawing import theme
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.broken_texts import BrokenText
from tombtumble.session.packs.disk import file_name
from tombtumble.session.packs.pack import NEW_NAME, Pack
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game
from tombtumble.ui.keymap import Action
from tombtumble.ui.screens.editor.editor import Editor
from tombtumble.ui.screens.editor.mending import mend
from tombtumble.ui.screens.editor.starting import blank_commands, generate_command
from tombtumble.ui.screens.menus.level_list import LevelList
from tombtumble.ui.screens.play.play import Play
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted
from tombtumble.ui.widgets.cards import CardScreen, LevelCard
from tombtumble.ui.widgets.dialogs import Choice

STARTS = Action.NEW_CHAMBER, Action.NEW_STAGE, Action.GENERATE
WELCOME = (
    "Draw a level while the solver checks it, add more to make a pack, "
    "and send them all as one link. Or open a file, or paste a level or a link."
)


class RecentPacks(CardScreen):
    def __init__(self, game: Game, path: str | None = None) -> None:
        """A new level is to be saved at `path`, if there is one."""
        super().__init__(game)
        self._library, self._path = game.session.library, path
        self._packs: list[Pack | str] = []  # a broken text is held by the name of its save
        self._texts: dict[str, BrokenText] = {}

    def __len__(self) -> int:
        return len(self._packs)

    def status(self) -> str:
        if not self._packs:
            return f"Your levels. {WELCOME}"
        card = self.card(self.selected)
        return f"Your levels, {self.selected + 1} of {len(self)} packs: {card.title}. {card.facts}."

    def commands(self) -> list[Command]:
        if not self._packs:
            return self._tools()
        return [*self._tools(), *self._pack_commands(self.selected)]

    def shown(self) -> None:
        self._texts = self.game.session.broken_texts.stored()
        self._packs = [*self._texts, *filter(None, map(self._library.get, self._library.stored()))]
        self.has_board = bool(self._packs)  # or the arrows have only the buttons to move among
        self.game.focus.start_again(self)
        self.select(self.selected)

    def storage_changed(self) -> None:
        self.shown()

    def card(self, index: int) -> LevelCard:
        pack = self._packs[index]
        if isinstance(pack, str):
            return LevelCard(None, self._texts[pack].name, "Text to mend", theme.GOLD)
        pictured = Bookmark(pack, self._library.last_open(pack))
        alone = len(pack.levels) == 1 and pictured.level.title
        facts = [alone or counted(len(pack.levels), "level")]
        facts += ["not saved"] if pack.unsaved else []
        return LevelCard(
            pictured, pack.name, " · ".join(facts), theme.GOLD if pack.unsaved else theme.MUTED
        )

    def choose(self, index: int) -> None:
        self._edit(self._packs[index])

    def _edit(self, pack: Pack | str) -> None:
        if isinstance(pack, str):
            mend(self.game, self._texts[pack], partial(edit_pack, self.game), pack)
        else:
            self.selected = len(self._texts)  # it is about to be the most recent
            edit_pack(self.game, pack)

    def show_menu(self, index: int) -> None:
        pack, name = self._packs[index], self.card(index).title
        path = "" if isinstance(pack, str) else pack.path or ""
        self.game.push(Choice(self.game, name, path, *self._pack_commands(index)))

    def draw(self, ui: Ui) -> None:
        words = "Recent packs" if self._packs else ""
        tools = self._tools()
        if ui.window.width < 440:
            tools = [x._replace(label=x.label.removeprefix("New ").capitalize()) for x in tools]
        area = self.draw_frame(ui, "Your levels", words, tools)
        if not self._packs:
            text = area.inset(20, 0).narrowed(480).shortened(100)
            ui.icon("edit", (text.centre[0], text.y - 34), 56, 0.6)
            ui.paragraph(WELCOME, text, 18, theme.MUTED)
        for index, rect in self.card_cells(ui, area).items():
            self.draw_card(ui, rect, index)

    def _tools(self) -> list[Command]:
        blanks = blank_commands(partial(self._begin, is_work=False))
        generate = generate_command(self.game, partial(self._begin, is_work=True))
        return [
            *(
                each._replace(action=key)
                for each, key in zip([*blanks, generate], STARTS, strict=False)
            ),
            self.game.everywhere[Action.OPEN]._replace(label="Open"),
            self.game.everywhere[Action.PASTE]._replace(label="Paste"),
        ]

    def _pack_commands(self, index: int) -> list[Command]:
        return [
            Command("Edit", "edit", partial(self._edit, self._packs[index]), Action.EDIT),
            Command(
                "Remove from here",
                "delete",
                partial(self._remove, self._packs[index]),
                Action.DELETE,
            ),
        ]

    def _begin(self, level: Level, is_work: bool) -> None:
        """An empty board is not stored until something is drawn on it."""
        name = file_name(self._path) if self._path else self._library.unused_name(NEW_NAME)
        pack = Pack.begun_with(name, level, self._path)
        self._library.adopt(pack)
        self._path = None
        if is_work:
            self._library.keep(pack)
        open_in_editor(self.game, Bookmark(pack))

    def _remove(self, pack: Pack | str) -> None:
        session = self.game.session

        def remove() -> None:
            if isinstance(pack, str):
                session.broken_texts.remove(pack)
            else:
                if session.bookmark and session.bookmark.pack is pack:
                    session.bookmark = None
                self._library.remove(pack.id)
            self.shown()

        self._library.refresh()  # another window may have changed it
        if risk := self._risk_in_removing(pack):
            words, button = (
                f"{risk} Removing it cannot be undone.",
                Command("Remove", "delete", remove),
            )
            self.game.push(Choice(self.game, "Remove it?", words, button, risky=True))
        else:
            remove()

    def _risk_in_removing(self, pack: Pack | str) -> str:
        if isinstance(pack, str):
            return f"{self._texts[pack].name} holds text that you have typed."
        if pack.unsaved:
            return f"{pack.name} has changes that are not saved."
        return f"{pack.name} may be only here." if pack.download.downloaded else ""


def edit_pack(game: Game, pack: Pack) -> None:
    library = game.session.library
    owner = library.claim_file(Bookmark(pack)).pack
    library.keep(owner)
    open_in_editor(game, Bookmark(owner, library.last_open(owner)), to_the_list=True)


def open_in_editor(game: Game, bookmark: Bookmark, to_the_list: bool = False) -> None:
    """Edit a level, over its pack's list. With `to_the_list`, several levels open on that list."""
    game.session.library.note_open(bookmark)
    game.push(LevelList(game, bookmark.pack, editing=True))
    if not to_the_list or len(bookmark.pack.levels) == 1:
        game.push(Editor(game, bookmark, Play))
