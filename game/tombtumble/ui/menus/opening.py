"""Every way into a level of the player's own: a file, a paste, a link, or where they left off."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tombtumble.core.source import InputError
from tombtumble.files.lines import split_lines
from tombtumble.files.links import is_link, parse_link
from tombtumble.files.moves import is_moves
from tombtumble.files.reader import check_size, decode
from tombtumble.files.rewriting import FileText, cutting_into_levels
from tombtumble.session.backup import is_backup
from tombtumble.session.bookmark import Bookmark
from tombtumble.session.dailies import day_named
from tombtumble.session.disk import file_name
from tombtumble.session.packs import Pack
from tombtumble.ui.backup import take_in
from tombtumble.ui.demo.state_list import StateList
from tombtumble.ui.demo.watching import Watching
from tombtumble.ui.editor.mending import mend, offer_mending
from tombtumble.ui.game import Game
from tombtumble.ui.menus.daily import DailyScreen
from tombtumble.ui.menus.endless import EndlessScreen
from tombtumble.ui.menus.level_list import LevelList
from tombtumble.ui.menus.level_strip import play_beside_levels
from tombtumble.ui.menus.map import Map
from tombtumble.ui.menus.recent_packs import RecentPacks, open_in_editor
from tombtumble.ui.play.generated import begin_endless
from tombtumble.ui.play.play import Play, play_or_edit
from tombtumble.ui.toolkit import counted
from tombtumble.ui.widgets.dialogs import Choice, complain, wait_for
from tombtumble.ui.widgets.file_browser import FileBrowser

SHARED = "Shared level"


def choose_file(game: Game) -> None:
    if game.host.chooser:
        game.host.chooser.pick_file()
    elif game.host.disk and not isinstance(game.stack[-1], FileBrowser):
        game.push(FileBrowser(game, game.host.disk, partial(open_path, game)))


def open_path(game: Game, path: str) -> None:
    assert game.host.disk
    try:
        data = game.host.disk.read(path)
    except OSError as error:
        complain(game, path, error)
    else:
        open_bytes(game, file_name(path), data, path)


def open_bytes(game: Game, name: str, data: bytes, path: str | None = None) -> None:
    try:
        _open_text(game, name, decode(data), path)
    except InputError as error:
        complain(game, name, error)


def open_link(game: Game, link: str) -> None:
    try:
        _open_text(game, "Link", link, None)
    except InputError as error:
        complain(game, "Link", error)


def reopen_link(game: Game, text: str) -> None:
    """After a reload. It stands over the level last opened, if that is its own."""
    last = game.session.bookmark
    try:
        link = parse_link(text)
        same = last and not last.mistake and last.level.plan == link.level.plan
        open_level(
            game, last if last and same else Bookmark(Pack.of(SHARED, link.level))
        ).aids.follow(link)
    except InputError as error:
        complain(game, "Link", error)


def open_pasted(game: Game, text: str) -> None:
    screen, name = game.stack[-1], "Link" if is_link(text) else "Pasted text"
    try:
        check_size(len(text))
        if isinstance(screen, LevelList) and not (is_moves(text) or is_backup(text)):
            levels = parse_link(text).text if is_link(text) else text
            _open_levels(game, name, levels, None, partial(_add_levels, game, screen))
        elif not is_moves(text):
            _open_text(game, name, text, None)
        elif play := _play_under_demonstrations(game):
            play.aids.paste(
                text, screen.demo.subject.before if isinstance(screen, Watching) else None
            )
        else:
            game.notify("Those look like moves. Paste them while their level is in play.")
    except InputError as error:
        complain(game, name, error)


def open_level(game: Game, bookmark: Bookmark) -> Play:
    """Play a sound level, with its map or its list to go back to."""
    owned = game.session.library.claim(bookmark)
    if owned.mistake:  # its unsaved changes are not finished
        owned = game.session.library.claim(Bookmark(Pack.of(bookmark.title, bookmark.level)))
    _lead_to(game, owned)
    play = Play(game, owned)
    game.push(play)
    return play


def go_to(game: Game, bookmark: Bookmark) -> None:
    """Play a level as the player last left it, or edit it if that was unfinished."""
    if bookmark.pack.is_text:
        mend(game, bookmark.pack, partial(_play_file, game))
    else:
        _lead_to(game, bookmark)
        game.push(play_or_edit(game, bookmark))


def continue_playing(game: Game) -> None:
    last = game.session.bookmark
    if onward := game.session.onward:
        go_to(game, onward)
    elif last and last.pack.endless:
        begin_endless(game, last.level.plan.puzzle, last.pack.endless, partial(go_to, game))


def open_file(game: Game, bookmark: Bookmark) -> None:
    """Play a level of a file that was just opened, with the file's other levels in sight."""
    owned = _claim_file(game, bookmark)
    if owned.pack.is_text:  # another tab has retyped it
        go_to(game, owned)
    elif level_list := _lead_to(game, owned):
        game.push(play_beside_levels(game, owned, level_list.cards))
    else:
        game.push(play_or_edit(game, owned))


def edit_file(game: Game, bookmark: Bookmark, to_the_list: bool = False) -> None:
    open_in_editor(game, _claim_file(game, bookmark), to_the_list)


def open_list(game: Game, pack: Pack) -> None:
    owned = game.session.library.claim(Bookmark(pack))
    if not _lead_to(game, owned):
        game.push(LevelList(game, owned.pack))


def offer_editor(game: Game, path: str | None = None) -> None:
    game.push(RecentPacks(game, path))


def _play_under_demonstrations(game: Game) -> Play | None:
    """Closes any that stand over a level in play, and gives that."""
    above = (Watching, StateList, Choice)
    play = next(screen for screen in reversed(game.stack) if not isinstance(screen, above))
    while isinstance(play, Play) and game.stack[-1] is not play:
        game.pop()
    return play if isinstance(play, Play) else None


def _claim_file(game: Game, bookmark: Bookmark) -> Bookmark:
    owned = game.session.library.claim(bookmark, with_changes=True)
    if owned.pack.unsaved and owned.pack is not bookmark.pack:
        game.notify("Your unsaved changes are back.")
    return owned


def _lead_to(game: Game, bookmark: Bookmark) -> LevelList | None:
    """Put a level's map, calendar or list on the stack, for Back to lead to."""
    game.go_home()
    game.session.visit(bookmark)
    if bookmark.pack.chapter:
        game.push(Map(game, bookmark.pack.chapter))
    elif bookmark.pack.endless:
        game.push(EndlessScreen(game, bookmark.level.plan.puzzle))
    elif bookmark.pack.generated:
        game.push(DailyScreen(game, day_named(bookmark.pack.name)))
    elif len(bookmark.pack.levels) > 1:
        game.push(level_list := LevelList(game, bookmark.pack))
        return level_list
    return None


def _open_text(game: Game, name: str, text: str, path: str | None) -> None:
    if is_backup(text):
        take_in(game, text)
    elif not is_link(text):
        _open_levels(game, name, text, path, partial(_play_file, game))
    elif (link := parse_link(text)).pack_name is None:
        open_level(game, Bookmark(Pack.of(SHARED, link.level))).aids.follow(link)
    else:
        _open_levels(
            game, link.pack_name or "Shared pack", link.text, None, partial(open_list, game)
        )


def _open_levels(
    game: Game, name: str, text: str, path: str | None, show: Callable[[Pack], None]
) -> None:
    """A file opens only once all of it has been read."""

    def finish(file: FileText) -> None:
        pack = Pack.from_file(name, file, path)
        if not pack.is_text:
            show(pack)
        elif text.strip():
            offer_mending(game, pack, show)
        elif pack.saved.mistake:
            complain(game, name, InputError(*pack.saved.mistake))

    wait_for(game, "Reading", cutting_into_levels(text), lambda: (0, name), finish)


def _play_file(game: Game, pack: Pack) -> None:
    open_file(game, Bookmark(pack))


def _add_levels(game: Game, level_list: LevelList, pasted: Pack) -> None:
    if level_list not in game.stack:  # it was left for the mending of the pasted text
        game.push(level_list)
    line_end = level_list.pack.saved.line_end
    level_list.add_levels(*(line_end.join(split_lines(source)) for source in pasted.sources))
    game.session.visit(Bookmark(level_list.pack, level_list.selected))
    game.session.library.remove(pasted.id)  # it was kept while it was mended
    game.notify(f"Added {counted(len(pasted.sources), 'level')}.")
