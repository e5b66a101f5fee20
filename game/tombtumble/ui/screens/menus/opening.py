"""Every way into a level of the player's own: a file, a paste, a link, or where they left off."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from tombtumble.core.source import InputError
from tombtumble.files.links import is_link, parse_link
from tombtumble.files.moves import is_moves
from tombtumble.files.reader import check_size, decode
from tombtumble.files.rewriting import FileText, cutting_into_levels
from tombtumble.session.backup import is_backup
from tombtumble.session.campaign.dailies import day_named
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.broken_texts import BrokenText
from tombtumble.session.packs.disk import file_name
from tombtumble.session.packs.origins import NOWHERE, origin_at
from tombtumble.session.packs.pack import Pack
from tombtumble.session.play.progress import fingerprint
from tombtumble.ui.game import Game
from tombtumble.ui.screens.demo.state_list import StateList
from tombtumble.ui.screens.demo.watching import Watching
from tombtumble.ui.screens.editor.editor import Editor
from tombtumble.ui.screens.editor.mending import Show, mend, mend_file, offer_mending
from tombtumble.ui.screens.menus.daily import DailyScreen
from tombtumble.ui.screens.menus.endless import EndlessScreen
from tombtumble.ui.screens.menus.level_list import LevelList
from tombtumble.ui.screens.menus.level_strip import play_beside_levels
from tombtumble.ui.screens.menus.map import Map
from tombtumble.ui.screens.menus.recent_packs import RecentPacks, open_in_editor
from tombtumble.ui.screens.play.generated import begin_endless
from tombtumble.ui.screens.play.play import Play, play_or_edit
from tombtumble.ui.screens.settings.backup import take_in
from tombtumble.ui.widgets.dialogs import Choice, complain, wait_for
from tombtumble.ui.widgets.file_browser import FileBrowser

SHARED = "Shared level"
EARLIER_VERSION = (
    "That file is an earlier version of {}, so your later changes are shown. "
    "In its list, More > Discard all changes gives the file as it is."
)


def choose_file(game: Game) -> None:
    if game.host.chooser:
        game.host.chooser.pick_file()
    elif game.host.disk and not isinstance(game.screen, FileBrowser):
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


def open_pasted(game: Game, text: str) -> None:
    screen, name = game.screen, "Link" if is_link(text) else "Pasted text"
    try:
        check_size(len(text))
        one_word = len(text.split()) == 1 and isinstance(screen, Play | Watching)  # so no level
        moves = is_moves(text) or (one_word and not is_link(text))
        if is_backup(text):
            take_in(game, text)
        elif not moves and (host := _pack_in_hand(game)):
            add = partial(_take_pasted, game, name, host.add_pasted, host.pack.id)
            _read(game, name, parse_link(text).text if is_link(text) else text, add)
        elif is_link(text):
            _open_text(game, name, text, None)
        elif not moves:
            _read(
                game, name, text, partial(_take_pasted, game, name, partial(_play_pasted, game), "")
            )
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
    library = game.session.library
    owned = library.claim_file(bookmark) if bookmark.pack.path else library.claim(bookmark)
    if owned.mistake:  # its unsaved changes are not finished
        owned = library.claim(Bookmark(Pack.of(bookmark.title, bookmark.level)))
    _lead_to(game, owned)
    play = Play(game, owned)
    game.push(play)
    return play


def go_to(game: Game, bookmark: Bookmark) -> None:
    """Play a level as the player last left it, or edit it if that was unfinished."""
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
    _play_beside_others(game, _claim_file(game, bookmark))


def play_file(game: Game, pack: Pack) -> None:
    open_file(game, Bookmark(pack))


def edit_file(game: Game, bookmark: Bookmark, to_the_list: bool = False) -> None:
    open_in_editor(game, _claim_file(game, bookmark), to_the_list)


def open_list(game: Game, pack: Pack) -> None:
    owned = game.session.library.claim(Bookmark(pack))
    if not _lead_to(game, owned):
        game.push(LevelList(game, owned.pack))


def open_edition(game: Game, name: str, text: str) -> None:
    """The pack that this copy of the game was made for, as it came, where the player left it."""
    session = game.session

    def show(file: FileText) -> None:
        pack = session.library.claim(Bookmark(Pack.from_file(name, file, NOWHERE))).pack
        wins = (session.progress.best(fingerprint(level.plan)) for level in pack.levels)
        bookmark = Bookmark(pack, next((n for n, win in enumerate(wins) if not win), 0))
        last = None if session.finished else session.bookmark
        _play_beside_others(game, last if last and last.pack is pack else bookmark)
        if any(each.text == text and each.unsaved for each in session.library.stored().values()):
            game.notify("This is the pack as it came. Your changes to it are under Your levels.")

    _read(game, name, text, show)


def offer_editor(game: Game, path: str | None = None) -> None:
    game.push(RecentPacks(game, path))


def _play_under_demonstrations(game: Game) -> Play | None:
    """Closes any that stand over a level in play, and gives that."""
    above = (Watching, StateList, Choice)
    play = next(screen for screen in reversed(game.stack) if not isinstance(screen, above))
    while isinstance(play, Play) and game.screen is not play:
        game.pop()
    return play if isinstance(play, Play) else None


def _pack_in_hand(game: Game) -> LevelList | Editor | None:
    """The editor or the list that is in use. A dialog or a trial over it is closed."""
    above = [*takewhile(lambda each: not isinstance(each, LevelList | Editor), game.stack[::-1])]
    passing = all(x.overlay or (isinstance(x, Play) and x.is_trial) for x in above)
    for _ in above if passing else ():
        game.pop()
    return top if isinstance(top := game.screen, LevelList | Editor) else None


def _claim_file(game: Game, bookmark: Bookmark) -> Bookmark:
    library, file = game.session.library, bookmark.pack
    owner = None if file.path else library.owner_of(file.name, file.saved.text)
    is_earlier = owner and owner is not file and owner.saved.text != file.saved.text
    owned = library.claim_file(bookmark)
    if is_earlier:
        game.notify(EARLIER_VERSION.format(owned.pack.name))
    elif owned.pack is not file:
        known = f"This is your pack {owned.pack.name}. " * (owned.pack.name != file.name)
        if words := known + "Your unsaved changes are back." * owned.pack.unsaved:
            game.notify(words.strip())
    return owned


def _play_beside_others(game: Game, bookmark: Bookmark) -> None:
    if level_list := _lead_to(game, bookmark):
        game.push(play_beside_levels(game, bookmark, level_list.cards))
    else:
        game.push(play_or_edit(game, bookmark))


def _lead_to(game: Game, bookmark: Bookmark) -> LevelList | None:
    """Put a level's map, calendar or list on the stack, for Back to lead to."""
    game.go_home()
    game.session.visit(bookmark)
    if bookmark.pack.chapter:
        game.push(Map(game, bookmark.pack.chapter))
    elif bookmark.pack.endless:
        game.push(EndlessScreen(game, bookmark.level.plan.puzzle, bookmark.pack.endless))
    elif not bookmark.pack.is_players:
        game.push(DailyScreen(game, day_named(bookmark.pack.name)))
    elif len(bookmark.pack.levels) > 1:
        game.push(level_list := LevelList(game, bookmark.pack))
        return level_list
    return None


def _open_text(game: Game, name: str, text: str, path: str | None) -> None:
    if is_backup(text):
        take_in(game, text)
    elif not is_link(text):
        _read(game, name, text, partial(_take_file, game, name, path))
    elif (link := parse_link(text)).pack_name is None:
        open_level(game, Bookmark(Pack.of(SHARED, link.level))).aids.follow(link)
    else:
        name, show = link.pack_name, partial(open_list, game)
        _read(game, name, link.text, partial(_take_pasted, game, name, show, ""))


def _read(game: Game, name: str, text: str, then: Callable[[FileText], None]) -> None:
    """Text opens only once all of it has been read."""

    def finish(file: FileText) -> None:
        if file.mistake and not text.strip():
            complain(game, name, InputError(*file.mistake))
        else:
            then(file)

    wait_for(game, "Reading", cutting_into_levels(text), lambda: (0, name), finish)


def _take_file(game: Game, name: str, path: str | None, file: FileText) -> None:
    show = partial(play_file, game)
    if file.mistake:
        offer_mending(game, name, file, partial(mend_file, game, name, file, path, show))
    else:
        show(Pack.from_file(name, file, origin_at(path)))


def _take_pasted(game: Game, name: str, show: Show, into: str, file: FileText) -> None:
    """It has no file, so it brings back no earlier work."""
    if file.mistake:
        text = BrokenText(name, file.text)
        offer_mending(game, name, file, partial(mend, game, text, show, into=into))
    else:
        show(Pack.from_file(name, file, NOWHERE))


def _play_pasted(game: Game, pack: Pack) -> None:
    _play_beside_others(game, game.session.library.claim(Bookmark(pack)))
